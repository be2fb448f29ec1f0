// Which name takes a pronoun's place, and which pronouns stay. A case is a text with its coreference, and the last
// sentence that it then has; or the text alone, if it must stay as it is.
import t from "tap";
import { rewrite } from "udcoref";
import { toAnswer } from "../dist/src/answer/answer.js";
import { Random } from "../dist/src/core/random.js";
import { annotated } from "./support/annotate.js";

/** An entity numbered 1 is a person, and one numbered 3 a place. */
function document(marked, language = "en") {
  const made = annotated(marked.replaceAll("⏎", "\n"), "d", { language });
  const numbers = [...new Set(Array.from(marked.matchAll(/\](\d)/g), ([, number]) => number))];
  for (const [at, number] of numbers.entries()) made.entities[at].type = { 1: "person", 3: "place" }[number];
  return made;
}

const CASES = {
  "a person is called without employer, office or home": `
    We met [Norvane's CEO Tom Reed]1. [He]1 left. → Tom Reed left.
    We met [Prime Minister Ann Lee]1. [She]1 left. → Ann Lee left.
    [Patient Ann Lee]1 came. [She]1 left. → Ann Lee left.
    We met [the{DET} [Orla]3 ^Democrat]1. [He]1 left. → The Orla Democrat left.
    We met [^Tom Reed,{PROPN} who{PRON} rows{VERB}]1. [He]1 left. → Tom Reed left.
    We met [Paul Singer Reed]1. [He]1 left. → Paul Singer Reed left.
    We met [Big{ADJ} ^Tom]1. [He]1 left. → Big Tom left.
    We met [Irish{ADJ} ^Tom]1. [He]1 left. → Tom left.
    We met [Vice President Reed]1. [He]1 left. → Reed left.
    We met [President Reed]1. [He]1 left. → President Reed left.
    We met [Tom ^Reed of{ADP} Hull]1. [He]1 left. → Tom Reed left.
    We met [^Mary of{ADP} Hull]1. [She]1 left. → Mary of Hull left.
    [The{DET} ^ferryman{PROPN}]1⏎⏎We met [Tom ^Reed]1. [He]1 left. → Tom Reed left.
    [Sir{NOUN} Hugh]1 came. We took [his]1 hat. → We took Sir Hugh's hat.
    [Reed]1 was made [^Keeper of{ADP} the{DET} Seal]1@0.6 twice, as [^Keeper of{ADP} the{DET} Seal]1. [He]1 left. → Reed left.
    [Reed]1 was made [^Secretary of{ADP} State]1 twice. We like [the Secretary]1. [He]1 left. → Reed left.`,
  "a person is not called by a form of address, a greeting or a stressed pronoun": `
    [Sir{PROPN}]1, sit. [Sir{PROPN}]1, eat. We met [Tom]1. [He]1 left. → Tom left.
    [Dear{PROPN} ^Ann]1, come. We like [Ann]1 and say [Dear{PROPN} ^Ann]1. [She]1 left. → Ann left.
    We met [Tom]1. We want [HIM{PROPN}]1, and only [HIM{PROPN}]1. [He]1 left. → Tom left.
    We met [Mr.{PROPN}]1 and{CCONJ} [Mrs.{PROPN} ^Reed]2. [He]1 left. → Mr. Reed left.
    We met [the{DET} Grey{ADJ} ^Rider]1. [He]1 left. → The Grey Rider left.
    O [Miller]1! We met [the{DET} ^Miller]1, and paid [the{DET} ^Miller]1. [He]1 left. → The Miller left.`,
  "a noun gets its article": `
    [Parcel{NOUN}]2⏎⏎We sent a parcel. We lost [it]2. → We lost the parcel.
    We sent the [parcel{NOUN}]2. We lost [it]2. → We lost the parcel.
    [Water{NOUN}]2 boils{VERB}. We drink [it]2. → We drink water.
    [Setup{NOUN}]2⏎⏎[It]2 takes long.`,
  "a name is whole and clean": `
    We saw [^Tom Reed do{PROPN}]1 so. [He]1 left. → Tom Reed left.
    We met [Red{ADJ} ^Tom]1, and paid [Red{ADJ} ^Tom]1. [He]1 left. → Red Tom left.
    We met [Irish{ADJ} ^Tom Reed]1. [He]1 left. → Tom Reed left.
    We met [Tom]1 [.{PROPN}]1 Then [he]1 left. → Tom left.
    We met [Ann ^Lee²]1. [She]1 left. → Ann Lee left.
    We met [^Ann 🌿]1. [She]1 left. → Ann left.
    We met [Ann Fair\u00adweather]1. [She]1 left. → Ann Fairweather left.
    We met [Ann⏎Lee]1. [She]1 left. → Ann Lee left.
    We met [Ann-⏎Marie Lee]1. [She]1 left. → Ann-Marie Lee left.
    [F#{NOUN}]2 is new, and we like [it]2. → like F#.
    We use [^Vue.js]2. [It]2 works. → Vue.js works.
    We rent [a 9 m² ^room{NOUN}]2. [It]2 is small. → The 9 m² room is small.`,
  "the name of a thing keeps its small words, its first word and its article": `
    We joined [the{DET} ^League for{ADP} Clean{ADJ} Rivers]2. [It]2 grew. → The League for Clean Rivers grew.
    We read [the{DET} ^Book of{ADP} the{DET} Marsh]2. [It]2 is long. → The Book of the Marsh is long.
    We joined [the{DET} Iron and{CCONJ} Tin ^Board]2. [It]2 grew. → The Iron and Tin Board grew.
    We saw [the{DET} ^Granary in{ADP} [Hull]3]2. [It]2 is old. → The Granary is old.
    We saw [the{DET} young{ADJ} ^Republic of{ADP} Orla]2. [It]2 grew. → The Republic of Orla grew.
    We read [the{DET} "^Marsh Courier"]2. [It]2 is thin. → The Marsh Courier is thin.
    We saw [^Holt–Reed 4{NUM}]2. [It]2 was bright. → Holt–Reed 4 was bright.
    We own [Orla Devices, ^Inc.{PROPN}]2 now. [It]2 grew. → Orla Devices grew.
    [Golden{ADJ} ^Fizz]2 is new. We like [it]2. → We like Golden Fizz.
    It is our first copy of ["First{ADJ} ^Light"]2. [It]2 is thin. → First Light is thin.
    [Rural{ADJ} ^Orla]2 is poor. We saw [Orla]2. We like [it]2. → We like Orla.
    We fear [[Senate]2 staff{NOUN}]3 and [the{DET} Senate]2. [It]2 votes. → The Senate votes.
    [zork{NOUN}]2 stores{VERB} files. [It]2 is free. → zork is free.`,
  "a person's name keeps its byname and its office's complement, and loses an aside": `
    We met [^Olaf the{DET} Stout{ADJ}]1. [He]1 left. → Olaf the Stout left.
    We met [^Josephine "Jo" Reed]1. [She]1 left. → Josephine Reed left.
    We met her ([Born{VERB} ^Ann Lee]1). [She]1 left. → Ann Lee left.
    We met [^Noor bint{X} Reed]1. [She]1 left. → Noor bint Reed left.
    We met [^Otto (von) Reed]1. [He]1 left. → Otto Reed left.
    We met [^Governor of{ADP} [New South Orla]2]1. [He]1 left. → Governor of New South Orla left.
    We met [^Ann Lee of{ADP} the{DET} People's Party]1. [She]1 left. → Ann Lee left.`,
  "a description does not end in the middle of a phrase, and is no clause": `
    We saw [a{DET} ^town{NOUN} in{ADP} the{DET} flooded{VERB} zone{NOUN}]2. [It]2 is empty. → The town in the flooded zone is empty.
    We saw [a{DET} ^town{NOUN} in{ADP} the{DET} flooded{VERB} and{CCONJ} burnt zone{NOUN}]2. [It]2 is empty. → The town is empty.
    We saw [the{DET} "^sum{NOUN} of{ADP} all the old debts"]2. [It]2 is large. → The sum is large.
    We know [rain{NOUN} was{AUX} the{DET} ^cause{NOUN}]2. [It]2 is clear.`,
  "a description stands as it first stood, unless the nearer one says something else": `
    We met [an{DET} old{ADJ} ^pilot{NOUN}]2. We paid [the{DET} ^pilot{NOUN}]2. [He]2 left. → The old pilot left.
    We met [an{DET} old{ADJ} ^pilot{NOUN}]2. We paid [the{DET} new{ADJ} ^pilot{NOUN}]2. [He]2 left. → The new pilot left.
    We met [an{DET} old{ADJ} ^pilot{NOUN}]2. We paid [this{DET} brave{ADJ} ^pilot{NOUN}]2. [He]2 left. → The old pilot left.
    We fear [wild{ADJ} ^dogs{NOUN}]2. We keep{VERB} [dogs{NOUN}]2. [They]2 bark. → Dogs bark.
    Modes: [quick - the{DET} ^client{NOUN}]2 waits. [It]2 retries. → The client retries.
    We lost [a{DET} ^lot{NOUN} of{ADP} the very old grey files]2. [It]2 hurts.`,
  "a pronoun never gets a name of another gender": `
    [Mrs Reed]1 came. We took [his]1@0.99 hat.
    [Susan Reed]1 came. We took [his]1@0.99 hat.
    [The widow{NOUN}]1 came. We took [his]1@0.99 hat.
    [Reed]1 came. [She]1 sat. We took [his]1 hat. [He]1 left.
    [Reed]1 came. [She]1 sat. [She]1 ate. We took [his]1 hat. → We took his hat.
    [Susan Reed]1 came. We took [his]1 hat. → We took Susan Reed's hat.`,
  "pronouns that are stated, quoted, or part of a name or an address stay": `
    [Ann]1 ([she]1/[her]1) rows.
    [Ann]1 ([she]1, [her]1, [hers]1) rows.
    [Tom]1 goes by [he]1/they.
    [Ann]1 rows. Pronouns: [she]1, [her]1
    [Ann]1 uses [she]1 and [her]1 pronouns.
    [Ann]1 dislikes the word “[she]1”.
    [Ann]1 spelt the word [she]1 on a slate.
    [The cat{NOUN}]2 is a [he]2.
    [Ann]1 watched Say What [She]1 Likes.
    [Tom]1 met us. [He]1 Wei did not.
    [The shop{NOUN}]2 prints {[it]2} and $[it]2.
    [Ann]1 rows. We respect the pronouns [she]1 uses{VERB}. → We respect the pronouns Ann uses.`,
};

const ABROAD = {
  "a Chinese name is whole, though its mention is one character": [
    "zh",
    `默{PROPN}[克{PROPN}]1尔{PROPN}来了。[她]1笑了。 → 默克尔笑了。
    [德国{PROPN}]3[默{PROPN}]1克{PROPN}尔{PROPN}来了。[她]1笑了。 → 默克尔笑了。
    默[克{PROPN}]1尔来了。[她]1笑了。 → 她笑了。`,
  ],
  "a Russian name goes without the genitive of its office": [
    "ru",
    `Пришёл [глава{NOUN} МВД ^Олег Седов]1. [Он]1 устал. → Олег Седов устал.
    Пришёл [мэр{NOUN} Тулы ^Седов]1. [Он]1 устал. → Седов устал.
    Пришла [врач{NOUN} Анна Петровна ^Седова]1. [Она]1 устала. → Анна Петровна Седова устала.`,
  ],
  "a German word after an article and an adjective keeps them, unless it is a name elsewhere": [
    "de",
    `Da kam [der junge{ADJ} Däne{PROPN}]1. [Er]1 fror. → Der junge Däne fror.
    Da kam [der junge{ADJ} Roth{PROPN}]1. Wir kennen [Roth]1. [Er]1 fror. → Roth fror.`,
  ],
};

for (const [title, [language, lines]] of Object.entries(ABROAD)) {
  t.test(title, async (t) => {
    for (const line of lines.split(/\n */)) {
      const [marked, expected] = line.split(" → ");
      const { text } = rewrite(document(marked, language));
      t.equal(text.split(/(?<=\. |。)/).at(-1), expected);
    }
  });
}

for (const [name, lines] of Object.entries(CASES)) {
  t.test(name, async (t) => {
    for (const line of lines.trim().split(/\n\s*/)) {
      const [marked, last] = line.split(" → ");
      const source = document(marked);
      const { text } = rewrite(source, { threshold: 0 });
      t.equal(last ? text.slice(-last.length - 1).trim() : text, last ?? source.text, marked);
    }
  });
}

t.test("a name that may be somebody else's stands for itself", async (t) => {
  const rewritten = (probability) =>
    rewrite(document(`[Ann]1 ran. [Ann]1 fell. [Lee]1@${probability} came. [She]1@0.99 sat.`), { threshold: 0 }).text;
  t.match(rewritten("0.99"), /Ann sat.$/);
  t.match(rewritten("0.6"), /Lee sat.$/);
});

t.test("a stressed pronoun or a bare title is no alias, unless the pronoun is part of the name", async (t) => {
  const aliasesIn = (text) => toAnswer(document(text)).entities[0].aliases;
  t.strictSame(aliasesIn("[Tom Reed]1 came. [Reed]1 sat. [He{PROPN}]1 ate. [Poor{ADJ} ^Sir{PROPN}]1!"), ["Reed"]);
  t.strictSame(aliasesIn("[He{PROPN} ^Wei]1 came. [He{PROPN}]1 sat."), ["He"]);
});

t.test("a name goes on in lower case where the language spells names so", async (t) => {
  const nameIn = (marked, language) => toAnswer(document(marked, language)).entities[0].name;
  t.equal(nameIn("Voici [la{DET} ^Ligue maritime{ADJ}]2.", "fr"), "la Ligue maritime");
  t.equal(nameIn("Это [^Партия{PROPN} рыбаков{NOUN}]2.", "ru"), "Партия рыбаков");
  t.equal(nameIn("Das ist [die{DET} Freie{ADJ} ^Liga{PROPN}]2.", "de"), "die Freie Liga");
  t.equal(nameIn("We saw [^Orla proper{ADJ}]2.", "en"), "Orla");
});

t.test("a name in brackets beside the usual one does not take its place", async (t) => {
  const rewritten = (text) => rewrite(document(`${text} [It]1@0.99 grew.`), { threshold: 0 }).text;
  t.match(rewritten("[Harby]1 ( once [Herrebi]1@0.6 ) is old."), /Harby grew.$/);
  t.match(rewritten("[Harby]1 ( a town ) met [Herrebi]1@0.6 ."), /Herrebi grew.$/);
});

t.test("by default the confidence decides, and it falls with doubt, distance and rivals", async (t) => {
  const confidenceIn = (marked) => {
    const made = annotated(marked, "d", { language: "en" });
    return rewrite(made, { confidence: 0 }).edits.at(-1).confidence;
  };
  const plain = confidenceIn("[Lee]1 ran{VERB}. [She]1@0.9 fell.");
  t.ok(confidenceIn("[Lee]1 ran{VERB}. [She]1@0.5 fell.") < plain);
  t.ok(confidenceIn(`[Lee]1 ran{VERB}. ${"Rain fell. ".repeat(30)}[She]1@0.9 fell.`) < plain);
  t.ok(confidenceIn("[Lee]1 ran{VERB}. [Reed]2 ran{VERB}. [She]1@0.9 fell.") < plain);
  const talk = (last) =>
    `Ann: [Lee]1 ran{VERB}.\nIvo: [She]1@0.9 fell.\nAnn: Oh.\n${last}: Yes.\nIvo: No.\n${last}: Yes.`;
  t.ok(confidenceIn(talk("Bea")) < confidenceIn(talk("Ann")), "a new turn is a doubt only where more than two talk");
  t.equal(confidenceIn("[Lee]1 ran. [Reed]2 ran. [She]1 fell."), 1, "a link that the input gives is certain");

  const story = document("[Ann]1 ran{VERB}. [She]1@0.99 fell. [She]1@0.2 rose.");
  t.equal(rewrite(story).text, "Ann ran. Ann fell. She rose.");
  t.equal(rewrite(story, { confidence: 1 }).text, story.text);
});

t.test("whatever the words and their tags, a name is made of its mention's words, and nothing fails", async (t) => {
  const random = new Random(7);
  const pick = (list) => list[Math.floor(random.next() * list.length)];
  const FORMS = `the of and for Orla Reed old young " “ ” ( ) , - – 's Inc. Dr. I II 4 de it her Chief "`.split(" ");
  const TAGS = "PROPN PROPN PROPN NOUN ADJ ADP DET CCONJ NUM VERB PUNCT PRON".split(" ");
  const word = () => `${pick(FORMS)}{${pick(TAGS)}}${pick([" ", " ", " ", ""])}`;
  const words = (most) => Array.from({ length: Math.floor(random.next() * most) }, word).join("");
  const strays = [];
  for (let round = 0; round < 600; round++) {
    const entity = pick([1, 2, 3]);
    const mention = `${words(4)} ^${pick(FORMS)}{PROPN} ${words(5)}`.trim();
    const made = document(
      `${words(3)} [${mention}]${entity} ${words(3)}\n\nWe saw [${pick(["it", "her"])}]${entity}.`,
      pick(["en", "fr", "de"]),
    );
    const [{ name, mentions }] = toAnswer(made).entities;
    rewrite(made, { threshold: 0 });
    const letters = name.match(/\p{L}+/gu) ?? [];
    if (!name || letters.some((part) => !mentions.some(({ text }) => text.includes(part))))
      strays.push([mention, name]);
  }
  t.strictSame(strays, []);
});

t.test("a name without its article is no alias", async (t) => {
  const text = "Venne [la{DET} ^Volpe]1. Vide [la{DET} ^Volpe]1. Addio, [Volpe]1! Addio, [Tarr]1!";
  const [{ name, aliases }] = toAnswer(document(text, "it")).entities;
  t.strictSame([name, aliases], ["la Volpe", ["Tarr"]]);
});
