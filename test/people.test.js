import fc from "fast-check";
import t from "tap";
import { toAnswer } from "../dist/src/answer/answer.js";
import { compareSpans, cross } from "../dist/src/model/common/spans.js";
import { Cast } from "../dist/src/people/cast.js";
import { parseCast } from "../dist/src/people/cast-file/read.js";
import { Habits } from "../dist/src/people/habits.js";
import { peopleRules } from "../dist/src/people/index.js";
import { Story } from "../dist/src/people/story.js";
import { cli } from "./support/cli.js";
import { classesOf, draftOf, entitiesOf, revised } from "./support/drafts.js";

t.test("each speaker's I is that speaker, and you is the one who is called or answered", async (t) => {
  const chat = "Ann: Did {you} see {my} keys, {Bob}?\nBob: {I} gave {you} them.\nCyd: {I} have them.\nAnn: Thanks.";
  t.strictSame(entitiesOf(chat), ["Ann my you Ann", "you Bob Bob I", "Cyd I"]);
});

t.test("of two who talk, neither is their own you, nor somebody whom the other describes", async (t) => {
  const chat = "Clerk: Can {I} help {you}?\nGuest: {The porter} took the bags, and {he} left.\nClerk: {I} see.";
  const links = { 1: 0, 2: 0, 3: 2 };
  t.strictSame(entitiesOf(chat, { links }), ["Clerk I Clerk I", "you Guest", "The porter he"]);
});

t.test("a role takes the name that its speaker gives, or is called by", async (t) => {
  const interview = "Host: Who are {you}?\nSpeaker 2: {I} am {Ida Berg}. And {you}, {Tom}?\nHost: {I} ask.";
  t.strictSame(entitiesOf(interview), ["Host you Tom Host I", "you Speaker 2 I Ida Berg"]);
});

t.test("quotes go to their tags, and those without one take turns", async (t) => {
  const story = [
    '"{I} won," said {Ann}.',
    '"{You} cheated," {Bob} said. "{I} saw it."',
    '"{I} did not."',
    '"{You} did."',
  ];
  t.strictSame(entitiesOf(story.join("\n\n")), ["I Ann You I You", "Bob I"]);
});

t.test("the first and second persons of each language are known, with its marks and dashes", async (t) => {
  for (const [language, text] of Object.entries({
    de: "„{Ich} komme“, sagte {Anna}.\n\n»{Ich} nicht, aber {du}«, rief {Paul}.",
    es: "—{Yo} vengo —dijo {Anna}.\n\n—{Yo} no, pero {tú} sí —gritó {Paul}.",
    fr: "« {Je} viens », dit {Anna}.\n\n— {Je} reste, {tu} pars, répondit {Paul}.",
    hu: "– {Én} jövök – mondta {Anna}.\n\n– {Én} nem, de {te} igen – felelte {Paul}.",
    it: "«{Io} vengo», disse {Anna}.\n\n«{Io} no, ma {tu} sì», rispose {Paul}.",
    nl: "‘{Ik} kom,’ zei {Anna}.\n\n‘{Ik} niet, maar {jij} wel,’ riep {Paul}.",
    no: "– {Jeg} kommer, sa {Anna}.\n\n– {Jeg} blir, men {du} går, svarte {Paul}.",
    pt: "— {Eu} venho — disse {Anna}.\n\n— {Eu} não, mas {tu} sim — respondeu {Paul}.",
  })) {
    const [first, , second, you] = [...text.matchAll(/\{(.+?)\}/g)].map(([, word]) => word);
    t.strictSame(entitiesOf(text, { language }), [`${first} Anna ${you}`, `${second} Paul`], language);
  }
});

t.test("the narrator is one person, who is named by being called", async (t) => {
  const story =
    '{I} woke. {I} rose. {Bob} came and {he} sat. {I} sat.\n\n"Up, {Eve}?" {he} asked {me}.\n\n"Yes," {I} said.';
  t.strictSame(entitiesOf(story), ["I I I Eve me I", "Bob he he"]);
});

const names = (all, links) => entitiesOf(all.map((name) => `{${name}} went home.`).join(" "), { links });

t.test("the forms of one name join where the network links them", async (t) => {
  t.strictSame(names(["Margaret", "Meg", "Josephine", "Jo"], { 1: 0, 3: 2 }), ["Margaret Meg", "Josephine Jo"]);
  t.strictSame(names(["John Carter", "Mrs. Carter", "Mr. Carter", "John"], { 2: 0, 3: 2 }), [
    "John Carter Mr. Carter John",
    "Mrs. Carter",
  ]);
});

t.test("names that only look alike stay apart where the network keeps them so", async (t) => {
  for (const pair of [
    ["Daniel", "Daniela"],
    ["Edward", "Ted"],
    ["William", "Bill"],
    ["Sam", "Samuel"],
  ])
    t.strictSame(names(pair, {}), pair);
});

t.test("a name that the text gives as another's joins it", async (t) => {
  t.strictSame(entitiesOf("{Ivo Stam}, known as {Sparrow}, sang.", { links: {} }), ["Ivo Stam Sparrow"]);
});

t.test("no link joins two people whose names rule it out", async (t) => {
  for (const pair of [
    ["Mr. Hale", "Mrs. Hale"],
    ["Oliver Hale", "Mrs. Oliver Hale"],
    ["Oliver Hale", "Mrs. Hale"],
    ["Clara Hale", "Mr. Hale"],
    ["King Olaf", "Olaf Berg"],
    ["Queen Ida", "Lady Ida Berg"],
    ["Mrs. Oliver Hale", "Mrs. Simon Hale"],
    ["Amy March", "Beth March"],
    ["Tom Gray", "Tom Hill"],
    ["Carl X", "Carl XII"],
    ["Daniel", "Danielle"],
    ["Joseph", "Josephine"],
  ])
    t.strictSame(names(pair, { 1: 0 }), pair);
});

t.test("a given name gives way to the title that it has, and a wife may bear her husband's", async (t) => {
  for (const pair of [
    ["Mr. Carol Rusu", "Carol Rusu"],
    ["Clara Hale", "Mrs. Oliver Hale"],
  ])
    t.strictSame(names(pair, { 1: 0 }), [pair.join(" ")]);
});

t.test("a man whom the pronouns leave in no doubt is not a woman of his surname", async (t) => {
  const text = "{Inspector Hale} came. {He} sat. {He} read. {He} rose. {He} left. {Clara Hale} waved.";
  const links = { 1: 0, 2: 0, 3: 0, 4: 0, 5: 0 };
  t.strictSame(entitiesOf(text, { links }), ["Inspector Hale He He He He", "Clara Hale"]);
});

t.test("against a whole name that comes late, one pronoun is enough", async (t) => {
  const late = (name) => `{Senator Hale} voted. {She} left. {${name} Hale} stayed. {He} sat.`;
  for (const name of ["Oliver", "Obrun"])
    t.strictSame(entitiesOf(late(name), { links: { 1: 0, 2: 0, 3: 2 } }), ["Senator Hale She", `${name} Hale He`]);
  const early = "{Clara Hale} voted. {Senator Hale} left. {He} sat.";
  t.match(entitiesOf(early, { links: { 1: 0, 2: 1 } })[0], "Clara Hale Senator Hale");
});

t.test("a sovereign may go by a byname", async (t) => {
  t.strictSame(names(["Olaf the Stout", "King Olaf"], { 1: 0 }), ["Olaf the Stout King Olaf"]);
});

t.test("a name within its own form of address is no second mention", async (t) => {
  const draft = draftOf("{Mrs. Hale} rang.");
  draft.spans.push({ ...draft.spans[0], start: 1, antecedents: [] });
  t.strictSame(
    peopleRules()
      .revise(draft)
      .spans.map(({ start, end }) => [start, end]),
    [[0, 1]],
  );
});

t.test("one wrong link does not join two characters of a long text", async (t) => {
  const text = "{Oswin} sat. {He} read. {Edric} came. {He} stood. ".repeat(20);
  const links = Array.from({ length: 80 }, (_, i) => (i % 2 ? i - 1 : i < 4 ? i : i - 4));
  links[42] = 41;
  const { entities } = revised(text, { links });
  const spellings = entities.map(({ mentions }) => [...new Set(mentions.map(String))].join(" "));
  t.strictSame(spellings, ["Oswin He", "Edric He"]);
});

t.test(
  "two people with surnames of their own stay apart, whatever they share and however they are linked",
  async (t) => {
    for (const [one, other] of [
      ["Captain Orrin Vale", "Captain Tarr"],
      ["Maria Gray", "Mary Hill"],
      ["Ivo Stam", "Mr. Brandt"],
    ]) {
      const all = [one, "Captain", ...Array(8).fill([other, one]).flat()];
      const links = Object.fromEntries(all.slice(1).map((_, at) => [at + 1, at]));
      const entities = names(all, links);
      t.notOk(
        entities.some((entity) => entity.includes(one) && entity.includes(other)),
        entities.join(" | "),
      );
    }
  },
);

t.test("one apposition does not join two frequent names", async (t) => {
  const text = `${"{Nora} sat. {Lady Vane} stood. ".repeat(8)}He saw {Nora}, {Lady Vane}, and a dog.`;
  t.equal(entitiesOf(text, { links: {} }).length, 2);
});

t.test("a noble who owns an apposition is not its subject", async (t) => {
  t.equal(entitiesOf("{Ivo Stam}, {Lord Vane}, died.", { links: {} }).length, 1);
  t.equal(entitiesOf("{Ivo Stam}, {Lord Vane}'s brother, died.", { links: {} }).length, 2);
});

t.test("a house does not join the person whose name it bears, whichever comes first", async (t) => {
  const [house, man] = ["{Vane Hall} burned.", "{Vane} wept."];
  for (const order of [`${house} ${man}`, `${man} ${house}`]) {
    const draft = draftOf(order);
    for (const span of draft.spans) if (span.end > span.start) span.types = Float32Array.of(0, 0, 1);
    draft.spans[1].antecedents = [{ index: 0, probability: 1 }];
    const [one, other] = peopleRules().revise(draft).spans;
    t.not(one.entity, other.entity);
  }
});

t.test("a tag before its quotation is its own, and not the last one's", async (t) => {
  t.strictSame(entitiesOf('{Ulla} said, "May {I} go?" {Piet} replied, "{I} doubt it."'), ["Ulla I", "Piet I"]);
});

t.test("a quotation within a quotation has an I of its own, and is not listed", async (t) => {
  const document = revised("“{Karl} wrote to {me}, ‘{I} am ill,’ so {I} went,” said {Vera}.");
  t.strictSame(
    document.entities.map(({ mentions }) => mentions.join(" ")),
    ["Karl I", "me I Vera"],
  );
  t.equal(document.quotations.length, 1);
});

t.test("a quotation may open with an apostrophe", async (t) => {
  for (const text of ["‘’Tis late, and {I} am cold,’ said {Nan}.", "''Tis late, and {I} am cold,' said {Nan}."])
    t.strictSame(entitiesOf(`{Bob} knocked.\n\n${text}`), ["Bob", "I Nan"], text);
});

t.test("a quotation within a quotation needs no comma before it, and may come first", async (t) => {
  t.strictSame(entitiesOf(`"When {Karl} said '{I} am ill,' {I} went," said {Vera}.`), ["Karl I", "I Vera"]);
  t.strictSame(entitiesOf(`"'{I} am ill,' {Karl} says, and {I} go," said {Vera}.`), ["I Karl", "I Vera"]);
});

t.test("whoever acts before an untagged quotation says it, even if a verb of speech follows", async (t) => {
  for (const reaction of ["began to cry", "muttered a curse", "sat down"]) {
    const text = `{Ulla} turned to {Piet}. "{I} am leaving!" {Piet} ${reaction}.`;
    t.strictSame(entitiesOf(text, { links: { 3: 1 }, classes: { a: "DET" } }), ["Ulla I", "Piet Piet"], reaction);
  }
});

t.test("two people may act and speak in one paragraph", async (t) => {
  const text = '{Ulla} rose. "{I} am leaving." {Piet} sat down. "{I} am staying."';
  t.strictSame(entitiesOf(text, { links: {} }), ["Ulla I", "Piet I"]);
});

t.test("they are not one of two parties, but may be one who stands alone", async (t) => {
  for (const sequel of ["{They} both grew.", "{They} grew."])
    t.strictSame(entitiesOf(`{Avex} bought {Borel}. ${sequel}`, { links: { 2: 0 } }), ["Avex", "Borel", "They"]);
  t.strictSame(entitiesOf("{Avex} sings. {Borel} plays. {They} tour.", { links: { 2: 1 } }), ["Avex", "Borel", "They"]);
  t.strictSame(entitiesOf("{Avex} rang. {They} want more.", { links: { 1: 0 } }), ["Avex They"]);
});

t.test("a you that is said to several is not one listener", async (t) => {
  const classes = classesOf({ VERB: "need owe gave sit", NUM: "two", NOUN: "keys", ADP: "of" });
  const isPiets = (speech) =>
    entitiesOf(`{Ulla} turned to {Piet}. "${speech}," {she} said to {Piet}.`, {
      classes,
      links: { 2: 1, 3: 0, 4: 1 },
    }).includes("Piet you Piet");
  for (const speech of ["We need {you} both", "Now {you} two sit", "We need one of {you}"])
    t.notOk(isPiets(speech), speech);
  for (const speech of ["We gave {you} both keys", "We owe {you} two", "We think of {you}"])
    t.ok(isPiets(speech), speech);
});

t.test("a verb's object is not its subject, unless it is reflexive", async (t) => {
  const classes = classesOf({
    VERB: "thanked looked took turned left told look find tried said thanking",
    CCONJ: "and",
    PART: "to",
    AUX: "had was",
    ADV: "never up back too",
    ADJ: "cross taller big",
    ADP: "of for at with behind without than",
    NOUN: "aunt box tea life",
    DET: "a the",
  });
  const isJoined = (text) => entitiesOf(text, { links: { 1: 0 }, classes }).length === 1;
  for (const rest of [
    "thanked {her}",
    "had never thanked {her} for it",
    "looked up at {her}",
    "was cross with {her}",
    "left and thanked {her}",
    "tried to find {her}",
    ", who took a box, thanked {her}",
    "left a box of tea for {her}",
    "left without thanking {her}",
    "was taller than {her}",
  ])
    t.notOk(isJoined(`{Ann} ${rest}.`), rest);
  for (const rest of ["thanked {herself}", "thanked {her} aunt", "turned {her} back", "looked behind {her}"])
    t.ok(isJoined(`{Ann} ${rest}.`), rest);
  for (const text of [
    "{Ann} took with {her} a box.",
    "{Ann} took a box with {her}.",
    "{Ann} had a box too big for {her}.",
    "{Ann} tried for the life of {her}.",
    "{Ann} thanked us for thanking {her}.",
    "A friend of {Ann} thanked {her}.",
    "{Ann} said to find {her}.",
    "{Ann} told us to look and find {her}.",
  ])
    t.ok(isJoined(text), text);
});

t.test("a pronoun is not the one whom its sentence opens by setting it against", async (t) => {
  const classes = classesOf({ ADP: "Unlike As for", VERB: "left" });
  const isJoined = (text) => entitiesOf(text, { links: { 1: 0 }, classes }).length === 1;
  t.strictSame(["Unlike {Ann}, {she} left.", "As for {Ann}, {she} left."].map(isJoined), [false, true]);
});

t.test("a pronoun is not the one whom it is listed with", async (t) => {
  const classes = classesOf({ CCONJ: "and", VERB: "left met" });
  const count = (text, links) => entitiesOf(text, { links, classes }).length;
  t.equal(count("{Ann} and {she} left.", { 1: 0 }), 2);
  t.equal(count("We met {Ann} and {she} left.", { 1: 0 }), 1);
});

t.test(
  "the object is not the subject where the verb comes last, even in a text too short to show its language",
  async (t) => {
    const classes = { hat: "AUX", weil: "SCONJ", gesehen: "VERB", sah: "VERB", ihn: "PRON" };
    for (const text of ["{Peter} hat {ihn} gesehen.", "Gut, weil {Peter} {ihn} sah."])
      t.equal(entitiesOf(text, { links: { 1: 0 }, classes, language: "auto" }).length, 2, text);
  },
);

t.test("a pronoun or a description is not the one whose name is its object", async (t) => {
  const classes = { praised: "VERB", is: "AUX", The: "DET", coach: "NOUN" };
  const found = (text) => entitiesOf(`{Tarr} won. ${text}`, { links: { 1: 0, 2: 0 }, classes });
  t.strictSame(found("{He} praised {Tarr}."), ["Tarr Tarr", "He"]);
  t.strictSame(found("{The coach} praised {Tarr}."), ["Tarr Tarr", "The coach"]);
  t.strictSame(found("{He} is {Tarr}."), ["Tarr He Tarr"]);
});

t.test("stated pronouns are those of the person before them, but he/she is anybody's", async (t) => {
  const found = entitiesOf("{Jo} ({he}/{him}) met {Kit} ({they}/{them}). {They} smiled.", { links: { 5: 4, 6: 4 } });
  t.strictSame(found, ["Jo he him", "Kit they them They"]);
  t.strictSame(entitiesOf("{Kit} asks if {he}/{she} paid.", { links: {} }), ["Kit", "he", "she"]);
});

t.test("one person may be they, but not a noun in the plural", async (t) => {
  const found = entitiesOf("{Kit} waved. {They} greeted {the students}.", {
    links: { 1: 0, 2: 1 },
    classes: { students: "NOUN" },
  });
  t.strictSame(found, ["Kit They", "the students"]);
});

t.test(
  "where the network is in doubt, a word for a firm describes the named one, and other bodies are new",
  async (t) => {
    function isJoined(noun) {
      const draft = { ...draftOf(`{Avex} was fined. {The ${noun}} spoke.`), types: ["", "organization"] };
      for (const item of draft.text.items) item.wordClass = { The: "DET", [noun]: "NOUN" }[item.form] ?? item.wordClass;
      draft.spans[1].antecedents = [0.4, 0.6].map((probability, index) => ({ index, probability }));
      const [firm, description] = peopleRules().revise(draft).spans;
      return firm.entity === description.entity;
    }
    t.strictSame(["lender", "carmaker", "court", "union"].map(isJoined), [true, true, false, false]);
  },
);

t.test("a ruler's number counts in words too, and where the network has left it out", async (t) => {
  const worded = names(["Olaf the Fourth", "Olaf the Fifth", "Olaf IV"], { 1: 0, 2: 1 });
  t.strictSame(worded, ["Olaf the Fourth Olaf IV", "Olaf the Fifth"]);
  const cut = entitiesOf("{Olaf} {I} died. {Olaf II} ruled.", { links: { 1: 0, 2: 0 } });
  t.strictSame(cut, ["Olaf I", "Olaf II"]);
  t.strictSame(entitiesOf("To {Olaf} {I} said nothing.", { links: {} }), ["Olaf", "I"]);
});

t.test("one who is spoken of is not the listener whom the tag or a call names", async (t) => {
  const told = entitiesOf('{Ulla} said to {Berit}, "{She} is late."', { links: { 2: 1 } });
  t.strictSame(told, ["Ulla", "Berit", "She"]);
  const called = entitiesOf('"{She} is late, {Berit}," said {Piet}.', { links: { 1: 0 } });
  t.strictSame(called, ["She", "Berit", "Piet"]);
});

t.test("a byname tells namesakes apart", async (t) => {
  const found = names(["Olaf the Stout", "Olaf the Quiet", "Olaf the Stout"], { 1: 0, 2: 1 });
  t.strictSame(found, ["Olaf the Stout Olaf the Stout", "Olaf the Quiet"]);
});

t.test("an answer says who is spoken to, and how sure each speaker and alias is", async (t) => {
  const text = '{Ida Berg} met {Tom}.\n\n"Are {you} well, {Tom}?" asked {Ida}.\n\n"Yes."';
  const { entities, quotations } = toAnswer(revised(text, { links: { 3: 1, 4: 0 } }));
  const [ida, tom] = entities;
  t.match(quotations, [
    { speaker: ida.id, addressee: tom.id },
    { speaker: tom.id, addressee: ida.id },
  ]);
  t.ok(quotations[0].probability > quotations[1].probability, "a tag is surer than a turn");
  t.strictSame(ida.aliases, ["Ida"]);
  t.ok(ida.aliasProbabilities[0] > 0.5 && ida.aliasProbabilities[0] < 1);
});

t.test("a he and a she do not join, nor one and many", async (t) => {
  t.strictSame(entitiesOf("{He} came. {She} left. {He} wept. {They} met."), ["He He", "She", "They"]);
});

t.test("a cast joins its aliases and keeps its entities apart", async (t) => {
  const text = "{Teddy} met {Laurie}. {Mr. Laurence} knew {Theodore Laurence} as {the old boy}.";
  const cast = [
    ["Theodore Laurence", "Laurie", "teddy"],
    ["Mr Laurence", "the old boy"],
  ];
  t.strictSame(entitiesOf(text, { cast }), ["Teddy Laurie Theodore Laurence", "Mr. Laurence the old boy"]);
  t.throws(
    () =>
      peopleRules({
        cast: [
          ["Ann", "A"],
          ["Bob", "a"],
        ],
      }),
    /"a" to both Ann and Bob/,
  );
});

t.test(
  "a first name goes to the one of the cast who bears it, though the text never gives the whole name",
  async (t) => {
    const text = "{Nils} rowed. {Mr. Ekdal} slept. ".repeat(20);
    const count = (cast) => entitiesOf(text, { links: {}, cast }).length;
    t.equal(count([["Nils Ekdal", "Mr. Ekdal"]]), 1);
    t.equal(count([["Nils Ekdal"], ["Mr. Ekdal"]]), 2);
    t.equal(count([["Nils Berg"], ["Nils Ekdal", "Mr. Ekdal"]]), 2);
  },
);

t.test("a model without types is left alone, unless there is a cast", async (t) => {
  const draft = { ...draftOf("{Ann} met {Bob}."), types: undefined };
  t.equal(peopleRules().revise(draft).spans, draft.spans);
  const [ann, bob] = peopleRules({ cast: [["Ann"], ["Bob"]] }).revise(draft).spans;
  t.not(ann.entity, bob.entity);
});

t.test(
  "a style that the network follows better alone wins in a corpus, but not in raw text or when asked",
  async (t) => {
    const draft = { ...draftOf("{Ann} met {Bob}."), isBetterAlone: true };
    const isRevised = (options) => peopleRules(options).revise(draft).spans !== draft.spans;
    t.ok(isRevised());
    draft.text.document.text = undefined;
    t.strictSame([{}, { always: true }, { cast: [["Ann"]] }].map(isRevised), [false, true, true]);
  },
);

t.test("two people joined by and are not the first of them, however long that mention is", async (t) => {
  const draft = draftOf("{Ann} sang. {Ann of the old mill} and {her aunt} left.");
  const [ann, first, second] = draft.spans;
  const both = { ...first, end: second.end, head: first.start };
  draft.spans = [ann, both, { ...first, head: first.start }, second].map((span, index) => ({
    ...span,
    antecedents: [{ index, probability: 1 }],
  }));
  const entities = peopleRules({ always: true })
    .revise({ ...draft, isStyleNamed: true })
    .spans.map(({ entity }) => entity);
  t.strictSame([entities[1] === entities[0], entities[2] === entities[0]], [false, true]);
});

t.test("a named style keeps the network's mentions, and a threshold its unsure links apart", async (t) => {
  const text = "{Ann} sang. {Ann, who knew it,} smiled.";
  const draft = draftOf(text);
  draft.spans[1].head = draft.spans[1].start;
  const ends = (isStyleNamed) =>
    peopleRules()
      .revise({ ...draft, isStyleNamed })
      .spans.map(({ start, end }) => end - start);
  t.strictSame(
    [ends(true), ends(false)],
    [
      [0, 5],
      [0, 0],
    ],
  );
  t.strictSame(entitiesOf("{He} came. {She} left. {He} wept.", { threshold: 0.9 }), ["He", "She", "He"]);
  t.ok(revised("{He} came. {She} left. {He} wept.").mentions[2].probability <= 0.75, "an overruled link is unsure");
});

t.test("whatever the text, each mention is kept once, in order, with a probability", async (t) => {
  const piece = fc.constantFrom(
    ...["{I}", "{you}", "{he}", "{she}", "{they}", "{Ann}", "{Mr. Hale}", "said", "and", "am"],
    ...['"', "“", "”", "'", "«", "»", "—", ",", ".", "?", "[", "]", "\n\n", "\nAnn:", "\nBob:"],
  );
  const holds = (pieces, language) => {
    const draft = draftOf(`So ${pieces.join(" ")}`, language);
    const { spans } = peopleRules().revise(draft);
    return (
      draft.spans.every(({ start }) => spans.some((span) => span.start === start)) &&
      spans.every(({ probability }) => probability >= 0 && probability <= 1 + 1e-9) &&
      spans.every((span, i) => i === 0 || compareSpans(spans[i - 1], span) < 0) &&
      spans.every((span, i) => spans.slice(0, i).every((other) => other.entity !== span.entity || !cross(other, span)))
    );
  };
  const property = fc.property(
    fc.array(piece, { maxLength: 60, size: "max" }),
    fc.constantFrom("en", "fr", "de"),
    holds,
  );
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: Number(process.env.RUNS ?? 300) }));
});

t.test("a cast is read as people and spreadsheets write it", async (t) => {
  const cast = [
    ["Jo March", "Jo"],
    ["Laurie", "Teddy", "Theodore"],
  ];
  for (const text of [
    "# Little Women\r\nJo March, Jo\r\n\r\nLaurie, Teddy, Theodore,\r\n",
    "Jo March\tJo\nLaurie\tTeddy\tTheodore",
    'Jo March: Jo\n"Laurie";"Teddy";"Theodore"',
    'My cast;;\nName;Kind;Aliases\nJo March;name;Jo\nthe cat;description;\nLaurie;name;"Teddy; Theodore"',
  ]) {
    t.strictSame(parseCast(text), cast, JSON.stringify(text));
  }
  t.throws(() => parseCast("Jo\nMeg, JO", "c.txt"), { message: /^c.txt:2: "JO" is a name on line 1 too/ });
  t.throws(() => parseCast('{"Jo": []}', "c.json"), { message: /^c.json:1: a cast is not JSON/ });
  t.throws(() => parseCast('"Jo\nMarch", Jo'), /:1: a quotation mark is not closed/);
  t.throws(() => parseCast("\n"), /names nobody/);
});

t.test("the default model keeps three people of a chat apart, and follows a cast", async (t) => {
  const input =
    "Alice: Did you send my report, Bob?\nBob: I sent it.\nCarol: I got it. Lissy, your sums are odd.\nAlice: I know.";
  const cast = `${t.testdir({ "cast.txt": "\ufeffAlice, Lissy\n" })}/cast.txt`;
  const { stdout } = await cli(`-q ReadText Tokenize CorefPredict cast=${cast} WriteJSON`, { input });
  const people = JSON.parse(stdout).entities.filter(({ type }) => type === "person");
  t.strictSame(
    people.map(({ mentions }) => mentions.map(({ text }) => text).join(" ")),
    ["Alice my Lissy your Alice I", "you Bob Bob I", "Carol I"],
  );
  t.match(await cli(`ReadText Tokenize CorefPredict people=0 cast=${cast}`), { status: 2, stderr: /people=0/ });
  t.match(await cli("ReadText Tokenize CorefPredict cast=missing.txt"), { status: 1, stderr: /missing\.txt/ });
});

/** The default model's answer, for the cases that need its links or parts of speech. */
async function predicted(input) {
  const { stdout } = await cli(["-q", "ReadText", "Tokenize", "CorefPredict", "WriteJSON"], { input });
  return JSON.parse(stdout);
}

t.test("the default model keeps look-alikes apart in a text too short to show its language", async (t) => {
  const { entities } = await predicted("Carl sells bread. Carla sells fish.");
  const people = entities.filter(({ type }) => type === "person");
  t.strictSame(
    people.map(({ name }) => name),
    ["Carl", "Carla"],
  );
});

/** Who says "I" in a paragraph that follows one about somebody else. */
async function speakerOf(paragraph) {
  const { entities } = await predicted(`Otto was in the kitchen.\n\n${paragraph}`);
  return entities.find(({ mentions }) => mentions.some(({ text }) => text === "I")).name;
}

t.test("a tag's speaker may follow a particle, own the reply, or be the one who is heard", async (t) => {
  const tags = [
    '"I shall stay," put in Greta.',
    '"I shall stay," was Greta\'s reply.',
    'Greta\'s answer was, "I shall stay."',
    'Otto heard Greta say, "I shall stay."',
    'Otto turned to Greta, who said, "I shall stay."',
    'Otto said, "Go," and Greta replied, "I shall stay."',
  ];
  for (const tag of tags) t.equal(await speakerOf(tag), "Greta", tag);
});

t.test("a pronoun may take a name that follows it, but not against its gender", async (t) => {
  const nameOf = async (pronoun) => {
    const { entities } = await predicted(`After ${pronoun} return from the coast, Mrs. Lind wrote a book.`);
    return entities.find(({ mentions }) => mentions.some(({ text }) => text === pronoun)).name;
  };
  t.equal(await nameOf("her"), "Mrs. Lind");
  t.not(await nameOf("his"), "Mrs. Lind");
});

t.test("a tag that names its speaker is never overruled by the turns around it", async (t) => {
  const turns = ['"Go," said {Ann}.', '"No," said {Bob}.', '"Go, {Bob}!"', '"No, {Ann}!"', '"Will {you} go, {Bob}?"'];
  for (const last of ['"{I} will, {Ann}," said {Cyd}.', '{Cyd} said, "{I} will, {Ann}."']) {
    const document = revised([...turns, last].join("\n\n"), { cast: [["Ann"], ["Bob"], ["Cyd"]] });
    const { entities, quotations } = toAnswer(document);
    const { speaker, probability } = quotations.at(-1);
    t.equal(entities.find(({ id }) => id === speaker).name, "Cyd", last);
    t.ok(probability > 0.99, last);
  }
});

t.test("the subject of a tag is no object before its verb, and no subject after its quotation", async (t) => {
  const tags = [
    'Greta looked at her brother, and said, "I shall stay."',
    'Greta, who had been watching Ivo and Otto, now said, "I shall stay."',
    'When Greta said, "Shall I stay?" he left the room.',
    '"Shall I stay?" Greta put in.',
  ];
  for (const tag of tags) t.equal(await speakerOf(tag), "Greta", tag);
});

t.test("two who talk within one paragraph answer each other", async (t) => {
  const { entities } = await predicted(
    'Nora found Paul in the shed. "Have you a saw?" she asked. "You may take mine," he said.',
  );
  const nameOf = (word) => entities.find(({ mentions }) => mentions.some(({ text }) => text === word))?.name;
  t.strictSame(["you", "You", "he"].map(nameOf), ["Paul", "Nora", "Paul"]);
});

t.test("a title that the network cut off from its name gets that name back", async (t) => {
  t.strictSame(entitiesOf("{Miss Waited} came. Then {Miss} Waited left. {The Miss} waited.", { links: {} }), [
    "Miss Waited Miss Waited",
    "The Miss",
  ]);
  t.strictSame(entitiesOf("We told {the King} {Hugo} had left.", { links: {} }), ["the King", "Hugo"]);
});

t.test("a thing's initials are its name, but a person's are not", async (t) => {
  const joins = (name, acronym, types = [0, 0, 1]) => {
    const draft = draftOf(`{${name}} wrote. We read what {${acronym}} wrote.`);
    for (const [index, span] of draft.spans.entries()) {
      Object.assign(span, { head: span.start, antecedents: [{ index, probability: 1 }] });
      span.types = Float32Array.from(index ? [0, 0, 1] : types);
    }
    for (const item of draft.text.items) if (item.form === "of") item.wordClass = "ADP";
    const [one, other] = peopleRules().revise(draft).spans;
    return one.entity === other.entity;
  };
  for (const acronym of ["BIW", "BOIW", "B.I.W."]) t.ok(joins("Board of Inland Waters", acronym), acronym);
  t.ok(joins("Board of Waters", "BoW"));
  t.ok(joins("BIW", "Board of Inland Waters"), "the acronym may come first");
  t.notOk(joins("Board of Inland Waters", "BWI"));
  t.notOk(joins("Tom Ash Vale", "TAV", [0, 1, 0]));
  t.notOk(joins("Union Station", "US"));
});

t.test("a speaker's own words and names for others speak for them, and against the rest", async (t) => {
  const said = ['"Aye, {lad}," said {Ned}.', '"Indeed, {sir}," said {Tim}.'];
  const story = new Story(draftOf([...Array(5).fill(said).flat(), '"Aye, {lad}."'].join("\n\n")), new Cast());
  const habits = new Habits(story, ({ subject }) => story.profiles[subject]?.name.key);
  for (const [name, sign] of Object.entries({ ned: 1, tim: -1, stranger: 0 }))
    t.strictSame(Object.values(habits.cluesOf(story.speeches.at(-1), name)).map(Math.sign), [sign, sign], name);
});
