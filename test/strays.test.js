// What a long book's wrong links must not bring into a character: places, groups, oaths and forms of address.
import t from "tap";
import { toAnswer } from "../dist/src/answer/answer.js";
import { Random } from "../dist/src/core/random.js";
import { rulesOf } from "../dist/src/lang/languages.js";
import { Cast } from "../dist/src/people/cast.js";
import { Characters } from "../dist/src/people/characters.js";
import { peopleRules } from "../dist/src/people/index.js";
import { kinship, parseName } from "../dist/src/people/person-names.js";
import { Judge } from "../dist/src/people/scorer.js";
import { Story } from "../dist/src/people/story.js";
import { TREES, WEIGHTS } from "../dist/src/people/weights.js";
import { classesOf, draftOf, entitiesOf, revised, taggedDraftOf } from "./support/drafts.js";

const PLACE = Float32Array.of(0, 0, 1);
const chain = (count) => Array.from({ length: count }, (_, i) => Math.max(i - 1, 0));

t.test("a place stays out of a character where the network once takes it for a person", async (t) => {
  for (const cast of [undefined, [["Ivo"]]]) {
    const draft = draftOf("{Harby} is far. {Harby} is cold. {Ivo} came. {Harby} pleased nobody.");
    for (const [i, span] of draft.spans.entries()) {
      span.antecedents = [{ index: [0, 0, 2, 2][i], probability: 1 }];
      if (i < 2) span.types = PLACE;
    }
    const [, , man, place] = peopleRules({ cast }).revise(draft).spans;
    t.not(man.entity, place.entity);
  }
});

t.test("a surname that looks like a place stays with the person to whom the network links it", async (t) => {
  const isJoined = (probability) => {
    const draft = draftOf("{Ivo Harby} came. We beat {Harby} twice.");
    draft.spans[0].head = draft.spans[0].end;
    Object.assign(draft.spans[1], { types: PLACE, antecedents: [{ index: 0, probability }] });
    const [whole, surname] = peopleRules().revise(draft).spans;
    return whole.entity === surname.entity;
  };
  t.strictSame([0.9, 0.1].map(isJoined), [true, false]);
});

t.test("nobody says you to a place", async (t) => {
  const draft = draftOf('{Harby} is far. "Do {you} mind?"');
  draft.spans[0].types = PLACE;
  draft.spans[1].antecedents = [{ index: 0, probability: 1 }];
  const [place, you] = peopleRules().revise(draft).spans;
  t.not(place.entity, you.entity);
});

t.test("one person is not we, whichever comes first", async (t) => {
  t.strictSame(entitiesOf("{Tarr} came. {We} left.", { links: chain(2) }), ["Tarr", "We"]);
  t.strictSame(entitiesOf("{We} left. {We} ran. {Tarr} came.", { links: chain(3) }), ["We We", "Tarr"]);
});

t.test("two pairs are not one, and a pair is not one of its members", async (t) => {
  const pairs = (text) => {
    const draft = draftOf(text);
    for (const [i, span] of draft.spans.entries()) {
      span.antecedents = [{ index: 0, probability: 1 }];
      span.head = span.start;
      if (i === 0) span.antecedents = [];
    }
    const [one, other] = peopleRules().revise(draft).spans;
    return one.entity === other.entity;
  };
  t.ok(pairs("{Ivo and Nora} came. {Nora and Ivo} left."));
  t.notOk(pairs("{Ivo and Nora} came. {Ivo and Tarr} left."));
  t.notOk(pairs("{Ivo and Nora} came. {Ivo} left."));
});

t.test("a pair is not one I, whichever comes first", async (t) => {
  const isOne = (text) => {
    const draft = draftOf(text);
    for (const [i, span] of draft.spans.entries())
      Object.assign(span, { head: span.start, antecedents: [{ index: Math.max(i - 1, 0), probability: 1 }] });
    return (
      new Set(
        peopleRules()
          .revise(draft)
          .spans.map(({ entity }) => entity),
      ).size === 1
    );
  };
  t.notOk(isOne("{Ivo and Nora} came. {I} left."));
  t.notOk(isOne("{I} left. {Ivo and Nora} came."));
  t.ok(isOne("{Ivo and Nora} came. {We} left."));
});

t.test("where things have genders too, a woman's name does not take in an earlier he", async (t) => {
  const entities = (pronoun) => {
    const draft = draftOf(`{${pronoun}} vino. {Lucía} salió.`, "es");
    draft.text.items[0].wordClass = "PRON";
    draft.spans[1].antecedents = [{ index: 0, probability: 1 }];
    return new Set(
      peopleRules()
        .revise(draft)
        .spans.map(({ entity }) => entity),
    ).size;
  };
  t.strictSame(["Él", "Ella"].map(entities), [2, 1]);
});

t.test("sisters under one title are not one of them", async (t) => {
  const [one, both] = new Story(draftOf("{Miss Tarr} sat. Then {the Misses Tarr} left."), new Cast()).profiles;
  t.ok(both.isPlural);
  t.equal(kinship(one.name, both.name, rulesOf("en")), "none");
});

t.test("a family's name does not reach along a chain of they through a whole book", async (t) => {
  const filler = "{They} walked on and on over the long wet grass. ".repeat(200);
  const sizeOf = (text) =>
    revised(text, { links: chain(201) }).entities.find(({ mentions }) => /Tarrs/.test(mentions.join())).mentions.length;
  t.equal(sizeOf(`${filler}Then {the Tarrs} sat.`), 1);
  const after = sizeOf(`Then {the Tarrs} sat. ${filler}`);
  t.ok(after > 100 && after < 200, `${after} mentions`);
});

t.test(
  "a name that is used once takes only the near part of a long chain, and one that is often used takes all",
  async (t) => {
    const filler = "{The man} walked on and on over the long wet grass. ".repeat(300);
    const sizeOf = (text) =>
      revised(text, { links: chain(320) }).entities.find(({ mentions }) => /Tarr/.test(mentions.join())).mentions
        .length;
    t.equal(sizeOf(`${filler}Then {Tarr} sat.`), 1);
    const after = sizeOf(`Then {Tarr} sat. ${filler}`);
    t.ok(after > 100 && after < 200, `${after} mentions`);
    t.equal(sizeOf(`${"Then {Tarr} sat. ".repeat(20)}${filler}`), 320);
  },
);

t.test("the first title of a couple has the name of the second", async (t) => {
  const text = "{Mr. Tarr} sat. {Mr. Vane} stood. Then {Mr.} and {Mrs. Tarr} left.";
  const { entities } = toAnswer(revised(text, { links: { 2: 1 } }));
  t.strictSame(
    entities.map(({ name, aliases, mentions }) => [name, aliases, mentions.length]),
    [
      ["Mr. Tarr", [], 2],
      ["Mr. Vane", [], 1],
      ["Mrs. Tarr", [], 1],
    ],
  );
});

t.test("so has the French M., which may be an initial elsewhere", async (t) => {
  const text = "{M. Tarr} entra. {M. Vane} sortit. Puis {M.} et {Mme Tarr} partirent.";
  t.strictSame(entitiesOf(text, { language: "fr", links: { 2: 1 } }), ["M. Tarr M.", "M. Vane", "Mme Tarr"]);
});

t.test("a name after its title is a name, even if it looks like a verb", async (t) => {
  const draft = draftOf("{Mrs. Tarr} came. Then {Miss Rested} sat. We liked {Miss Rested}.");
  for (const item of draft.text.items) if (item.form === "Rested") item.wordClass = "VERB";
  const [tarr, ...rested] = peopleRules()
    .revise(draft)
    .spans.map(({ entity }) => entity);
  t.strictSame(
    rested.map((entity) => [entity === tarr, entity === rested[0]]),
    [
      [false, true],
      [false, true],
    ],
  );
});

t.test("a name that is marked with and without its article is one mention, and keeps its links", async (t) => {
  const draft = draftOf("We paid {the Orla Bank} then. Later {it} failed.");
  const [bank, it] = draft.spans;
  draft.spans = [bank, { ...bank, start: bank.start + 1, antecedents: [{ index: 1, probability: 1 }] }, it];
  for (const span of draft.spans) span.types = PLACE;
  it.antecedents = [{ index: 1, probability: 1 }];
  const { spans } = peopleRules().revise(draft);
  t.strictSame(
    spans.map(({ start, entity }) => [start, entity === spans[0].entity]),
    [
      [bank.start, true],
      [it.start, true],
    ],
  );
});

t.test("an oath mentions nobody", async (t) => {
  t.strictSame(entitiesOf('"By {Jove}, a hare!" cried {Ivo}. "Good {God}!"', { links: {} }), ["Ivo"]);
  t.strictSame(entitiesOf("It is a book by {George}.", { links: {} }), ["George"]);
});

t.test("a full given name is not short for a surname that starts with it", async (t) => {
  const english = rulesOf("en");
  const kinOf = (...names) => kinship(...names.map((name) => parseName(name.split(" "), english)), english);
  t.equal(kinOf("Richard", "Mr. Richardson"), "none");
  t.equal(kinOf("Eliza", "Elizabeth"), "cut");
});

/** Whether two names are one character's, where the network links each name to the one before. */
function areOne(pronoun, names, ...pair) {
  const draft = draftOf(names.map((name) => `{${name}} came, and {${pronoun}} sat.`).join(" "));
  for (const [i, span] of draft.spans.entries()) span.antecedents = [{ index: Math.max(i - 1, 0), probability: 1 }];
  const characters = new Characters(new Story(draft, new Cast()), new Judge(WEIGHTS, TREES));
  const [one, other] = pair.map((name) => characters.of(parseName(name.split(" "), rulesOf("en"))));
  return one === other;
}

t.test("a shared surname is no bridge between two who differ in title and given name", async (t) => {
  const men = Array(6).fill(["Major Tarr", "Tarr", "Mr. Ivo Tarr", "Tarr"]).flat();
  t.notOk(areOne("he", ["Major John Tarr", ...men], "Major John Tarr", "Mr. Ivo Tarr"));
});

t.test(
  "of two sisters, the one who is called by Miss and her given name does not have Miss and the surname",
  async (t) => {
    const names = Array(6).fill(["Nora Tarr", "Miss Nora", "Miss Tarr"]).flat();
    t.ok(areOne("she", names, "Nora Tarr", "Miss Tarr"), "an only daughter has both");
    t.notOk(areOne("she", [...names, "Edith Tarr", "Edith Tarr"], "Nora Tarr", "Miss Tarr"));
  },
);

t.test("Miss before a pet name does not make it a surname of its own", async (t) => {
  const names = Array(4).fill(["Margaret Tarr", "Margaret", "Meg", "Miss Meg"]).flat();
  t.ok(areOne("she", names, "Margaret Tarr", "Meg"));
});

t.test("a signature is found after every kind of line end", async (t) => {
  for (const end of ["\n", "\r\n", "\r", "\v", "\x85", "\u2028"])
    t.strictSame(
      entitiesOf(`{I} have sold the boat.${end}Yours,${end}{Lena}`, { links: {} }),
      ["I Lena"],
      encodeURI(end),
    );
});

t.test("the first word of a letter's closing is nobody's name", async (t) => {
  for (const closing of ["{Kind} regards,\n{Lena}", "{Warm} wishes\n{Lena}", "{Many} thanks, {Lena}"])
    t.strictSame(entitiesOf(`The boat is sold.\n\n${closing}`, { links: {} }), ["Lena"], closing);
});

t.test("the whole document says which capitalised words are names", async (t) => {
  const classesIn = (marked, retag = () => {}) => {
    const draft = draftOf(marked);
    retag(draft.text.items);
    peopleRules().revise(draft);
    return draft.spans.map(({ head }) => draft.text.items[head].wordClass).join(" ");
  };
  t.equal(classesIn("CHAPTER {XII}\n\nWe met {Olaf XII}."), "NUM PROPN");
  t.equal(classesIn("{Rain}! The rain fell, and rain on rain."), "NOUN");
  t.equal(classesIn("{Baker} paid the baker."), "PROPN");
  const missLast = (items) => Object.assign(items.at(-2), { wordClass: "VERB" });
  t.equal(classesIn(`${"We met {Quested}. ".repeat(3)}We met {Quested}.`, missLast), "PROPN PROPN PROPN PROPN");
  const tagArticles = (items) =>
    items.map((item) => /^(?:an|the)$/.test(item.form) && Object.assign(item, { wordClass: "DET" }));
  t.equal(classesIn("We met {an Orlan}. We paid {an Orlan}. We like {the Orlan}.", tagArticles), "NOUN NOUN NOUN");
});

t.test("a pronoun below a heading, or a cry in a book, is no name", async (t) => {
  const classOf = (form, marked) => {
    const draft = draftOf(marked);
    for (const item of draft.text.items) if (item.form === form) item.wordClass = "PROPN";
    return new Story(draft, new Cast()).words.nodes.find((node) => node.form === form).wordClass;
  };
  const book = "It rained on and on over the long wet grass. ".repeat(1000);
  t.equal(classOf("She", "{Ann Roe}\n\n{She} rows."), "PRON");
  t.equal(classOf("Avaunt", `${book}"{Avaunt}!" he cried.`), "NOUN");
  t.equal(classOf("Avaunt", '"{Avaunt}!" he cried.'), "PROPN", "a short text may call somebody only once");
  t.equal(classOf("Harby", `${book}"{Harby}!" he cried. {Harby} came.`), "PROPN");
});

t.test("an adjective or a rank before a name does not make another person", async (t) => {
  const namesIn = (marked, classes) =>
    new Story(taggedDraftOf(marked, classes), new Cast()).profiles.map(({ name }) => name);
  const [tall, whole] = namesIn("We met {Tall Tom} and {Tom Harby} by a tall tree.", { tall: "ADJ" });
  t.equal(kinship(tall, whole, rulesOf("en")), "given");
  t.match(namesIn("{DS} {Tom Harby} came.", {}), [{ titles: ["ds"], parts: ["tom", "harby"] }]);
  t.equal(namesIn("We told {Mother} {Tom} was ill.", {}).length, 2);
});

t.test("a name in -s with an article and an adjective is no family where it mostly stands alone", async (t) => {
  const text = "{Jenks} came. {Jenks} sat. {Jenks} ate. We like {the mild Jenks}, and {the Harbys}.";
  const entities = entitiesOf(text, { links: [0, 0, 1, 2], classes: { the: "DET", mild: "ADJ" } });
  t.same(entities, ["Jenks Jenks Jenks the mild Jenks", "the Harbys"]);
});

t.test("a tag's name does not take in the one whom the network takes its I for", async (t) => {
  const marked = '{The porter} bowed.\n\n"{I} am lost," said {Rita}.';
  t.same(entitiesOf(marked, { links: [0, 0, 1], classes: { porter: "NOUN" } }), ["The porter", "I Rita"]);
});

t.test("a surname is weighed against only so many of its bearers", async (t) => {
  const letters = [..."bdfgklmnprstvz"];
  const given = letters.flatMap((a) => letters.flatMap((b) => ["ar", "ur"].map((end) => `K${a}o${b}${end}`)));
  const text = `{Harby} came. {Harby} sat. ${given.map((name) => `We met {${name} Harby}.`).join(" ")}`;
  const draft = draftOf(text);
  for (const [index, span] of draft.spans.entries()) span.antecedents = [{ index, probability: 1 }];
  const story = new Story(draft, new Cast());
  const { length } = new Characters(story, new Judge(WEIGHTS, TREES)).namesakesOf(story.profiles[0].name);
  t.ok(length > 100 && length < given.length / 2, `${length} of ${given.length}`);
});

t.test("in a book, a title alone is its bearer's, whatever one link says", async (t) => {
  const scene = "We met {General Tarr}. We liked {the general}. The rain fell on and on over the long wet grass. ";
  const text = `${scene.repeat(60)}We met {Ivo}. We paid {the general}.`;
  const links = Array.from({ length: 122 }, (_, i) => (i === 120 ? i : Math.max(i - 1, 0)));
  t.strictSame(entitiesOf(text, { links, classes: { the: "DET", general: "NOUN" } }).slice(1), ["Ivo"]);
});

t.test("a title in quotation marks is no quotation, and its I is nobody", async (t) => {
  const { quotations, entities } = revised('{Ivo} wrote the song "{I} Will Wait" in May.', { links: chain(2) });
  t.strictSame([quotations, entities.map(({ mentions }) => mentions.join())], [[], ["Ivo"]]);
  for (const text of ['{Ivo} cried "Oh Nora!" and left.', '"Dear Nora," {Ivo} said.', '{Ivo} wrote, "{I} will wait."'])
    t.equal(revised(text).quotations.length, 1, text);
});

t.test(
  "a pronoun in a title that only its capitals mark is nobody, unlike one in a headline or a prayer",
  async (t) => {
    const isMention = (text) => entitiesOf(`{Ivo} came. ${text}`, { links: chain(2) })[0] !== "Ivo";
    for (const text of ["Ann starred in All {My} Sons.", "Ann sang {He} Walks Alone.", "{He} Walks Alone sold well."])
      t.notOk(isMention(text), text);
    for (const text of ["Mayor Says {He} Will Stay", "Ann would trust in {Him}.", "Then came {His} Majesty."])
      t.ok(isMention(text), text);
  },
);

t.test("in a book, the I of a long tale is its teller, although the network never links the two", async (t) => {
  const tale = Array(12).fill('"{I} went out, and {I} came back."').join('\n\n"Go on."\n\n');
  const text = `${"It rained on and on. ".repeat(200)}\n\n"Listen," said {Ivo}.\n\n"Well?" said {Ann}.\n\n${tale}`;
  const links = chain(26).map((link, i) => (i < 3 ? i : link));
  t.strictSame(entitiesOf(text, { links }), [`Ivo${" I".repeat(24)}`, "Ann"]);
});

t.test(
  "in a book, a guessed speaker is less sure than the weights say, and a labelled one stays certain",
  async (t) => {
    const filler = "It rained on and on. ".repeat(200);
    const talk = '"Listen," said {Ivo}.\n\n"Well?" said {Ann}.\n\n"It is late."';
    const [tagged, , guessed] = revised(`${filler}\n\n${talk}`, { links: [] }).quotations;
    t.ok(tagged.probability > 0.99 && tagged.probability < 0.999, `${tagged.probability}`);
    t.ok(guessed.probability > 0.6 && guessed.probability < 0.95, `${guessed.probability}`);
    const turns = revised(`Ivo: ${filler}\nAnn: Well?\nIvo: It is late.\nAnn: Yes.`).quotations;
    t.strictSame(new Set(turns.map(({ probability }) => probability)), new Set([1]));
  },
);

t.test("a firm that is called it stays apart from its founder", async (t) => {
  const found = (pronoun) =>
    entitiesOf(`{Ivo Stam} died in May. {Stam} said that {${pronoun}} would pay.`, { links: chain(3) });
  t.strictSame(found("it"), ["Ivo Stam", "Stam it"]);
  t.strictSame(found("he"), ["Ivo Stam Stam he"]);
});

t.test("the agent of a passive is another, and a new name is not", async (t) => {
  const classes = classesOf({ AUX: "was", VERB: "taught named known shortened", ADP: "by after as to" });
  const count = (verb) => entitiesOf(`{Ivo Karl Stam} was ${verb} {Ivo Stam}.`, { links: chain(2), classes }).length;
  t.strictSame(["taught by", "named after", "known as", "shortened to"].map(count), [2, 2, 1, 1]);
});

t.test("a description stays with the one who has just had it, rather than pass to a character", async (t) => {
  const found = (description) =>
    entitiesOf(`${"It rained on and on. ".repeat(90)}{Tarr} met {an old sailor}. We like {${description}}.`, {
      links: { 2: 0 },
    })[0];
  t.equal(found("the sailor"), "Tarr");
  t.equal(found("the young sailor"), "Tarr the young sailor");
});

t.test("they are not one of two parties, nor are the three of them two, nor two firms one", async (t) => {
  const classes = classesOf({ VERB: "met", NOUN: "board union firms boys", NUM: "two three", DET: "The", ADP: "of" });
  const countIn = (text, links) => entitiesOf(text, { links, classes }).length;
  t.equal(countIn("{The board} met {the union}. {They} agreed.", { 2: 0 }), 3);
  t.equal(countIn("{The board} met. {They} agreed.", { 1: 0 }), 1);
  t.equal(countIn("We met {two boys}. The three of {them} left.", { 1: 0 }), 2);
  t.equal(countIn("We met {two boys}. The two of {them} left.", { 1: 0 }), 1);
  const draft = draftOf("{Avex} grew. {The two firms} met.");
  for (const item of draft.text.items) item.wordClass ??= classes[item.form];
  for (const span of draft.spans) Object.assign(span, { types: PLACE, antecedents: [{ index: 0, probability: 1 }] });
  const [one, both] = peopleRules().revise(draft).spans;
  t.not(one.entity, both.entity);
});

t.test("whatever the words, tags and links, every mention gets an entity and a probability", async (t) => {
  const random = new Random(11);
  const pick = (list) => list[random.below(list.length)];
  const MENTIONS =
    `I, you, my, he, her, they, them, we, Ivo, Ivo Tarr, Ivo Tarr Jr., old Tarr, young Tarr, Olaf I, Olaf II,
    Ivo of Orla, General Tarr, the general, a sailor, the sailor, the old pump, the new pump, the two boys, Ivo and Nora`.split(
      /,\s+/,
    );
  const OTHERS = [..."met said and of was the three , . . ? !".split(" "), '"', '"', "\n\n", "\nNORA:"];
  const TAGS = "VERB VERB AUX ADP CCONJ DET NUM NOUN ADJ PUNCT".split(" ");
  const faults = [];
  for (let round = 0; round < 300; round++) {
    const text = Array.from({ length: 40 }, () => (random.below(2) ? `{${pick(MENTIONS)}}` : pick(OTHERS))).join(" ");
    const draft = draftOf(text, pick(["en", "en", "de"]));
    for (const item of draft.text.items) item.wordClass ??= pick(TAGS);
    for (const [i, span] of draft.spans.entries())
      Object.assign(span, {
        head: pick([span.start, span.end]),
        antecedents: [{ index: random.below(i + 1), probability: 1 }],
      });
    const { spans } = peopleRules().revise(draft);
    if (!spans.every(({ entity, probability }) => entity && probability >= 0 && probability <= 1)) faults.push(text);
  }
  t.strictSame(faults, []);
});
