import t from "tap";
import { load } from "udcoref";
import { quotationsOf } from "../dist/src/people/quotations.js";
import { findTurns } from "../dist/src/text/sources/turns.js";
import { Surface } from "../dist/src/text/surface.js";
import { annotated } from "./support/annotate.js";
import { classesOf, entitiesOf, revised } from "./support/drafts.js";

function spoken(document) {
  const surface = new Surface(document);
  return quotationsOf(document).map(({ first, last, speaker, label }) => {
    return `${label ?? speaker?.mentions.find((mention) => /^\p{Lu}\p{Ll}{2}/u.test(mention))}: ${surface.slice(surface.ofNodes([first, last]))}`;
  });
}

t.test("the turns of chats, transcripts and plays are found", async (t) => {
  for (const text of [
    "Ann: Are you in?\nBob: Yes.",
    "[10:02] Ann: hi\r\n[10:03] Bob (away): hi\r\n[10:04] ann: bye\r\n[10:04] BOB: bye",
    "12/31/24, 9:15 PM - Ann: you there?\n12/31/24, 9:16 PM - Bob: yes",
    "Ann - Are you in?\nBob - I am.\nAnn - Good.",
    "Ann\nAre you in?\n\nBob\nI am.\n\nAnn\nSo am I.",
    "<Ann> are you in?\n<Bob> yes",
    "**Ann:** Are you in?\n\n**Bob:** Yes.",
    "ACT I\n\nANN. Who is there?\n\nBOB\nI am.",
    "Ann. Hello.\n\nBob. [Rising.] Well?\n\n".repeat(3),
  ]) {
    const speakers = new Set(findTurns(text).map(({ speaker }) => speaker.toLowerCase()));
    t.strictSame([...speakers], ["ann", "bob"], JSON.stringify(text));
  }
});

t.test("fields, glossaries and wrapped prose have no turns", async (t) => {
  for (const text of [
    "From: Ann\nTo: Bob\nSubject: Are you in?",
    "Apple: a fruit.\nBrick: a block.\nCello: an instrument.",
    "She turned to him and\nasked: will you come? He looked away and\nreplied: I will not.",
    "Pros - I like it.\nCons - I paid for it.\nPros - I still like it.",
    "Host - the machine that you use.\nClient - the program that you run.",
    "Monday\nI ran.\n\nTuesday\nI slept.\n\nMonday\nI ran again.",
    "Note: I am away.\nWarning: you are not.",
    "CHAPTER I\n\nI woke.\n\nCHAPTER II\n\nI slept.",
  ]) {
    t.strictSame(findTurns(text), [], JSON.stringify(text));
  }
});

t.test("a quotation has its marks and its speaker, and leaves out its tag", async (t) => {
  t.strictSame(spoken(revised('"Come," said {Ann}, "and see the \'Queen\'." It was a "gift".')), [
    'Ann: "Come,"',
    "Ann: \"and see the 'Queen'.\"",
  ]);
  t.strictSame(spoken(revised("— Viens, dit {Anne}, et vite.\n\n— Non.", { language: "fr" })), [
    "Anne: — Viens,",
    "Anne: et vite.",
    "undefined: — Non.",
  ]);
  t.strictSame(spoken(revised("{Ann} said: “It rained.\n\n“It snowed.”\n\n“Never,” said {Bob}.")), [
    "Ann: “It rained.",
    "Ann: “It snowed.”",
    "Bob: “Never,”",
  ]);
  t.strictSame(spoken(revised("Ann (laughing): Are you in?\nBob: Yes. Here.")), [
    "Ann: Are you in?",
    "Bob: Yes. Here.",
  ]);
});

t.test("annotated input has speakers too, and a lost mark ends with its paragraph", async (t) => {
  const text = '"Stop, [I]1 beg.\n\n[Bob]2 ran on. "No," said [he]2. [Ann]1 sighed.';
  t.strictSame(spoken(annotated(text)), ['Ann: "Stop, I beg.', 'Bob: "No,"']);
});

t.test("headings in capitals are no labels, unless replies stand under them", async (t) => {
  const under = (names, ...bodies) => names.map((name, i) => `${name}\n\n${bodies[i % bodies.length]}\n\n`).join("");
  const names = ["ANN", "BOB", "ANN", "BOB"];
  for (const text of [
    under(names, 'I got up.\n\n"Is it late?" I asked.'),
    under(names, "I got up. The house was cold."),
    under(["OSLO", "BERGEN"], "Dear Otto,\n\nAre you well?"),
    under(names, "Are you in?") + 'It was night.\n\n"Go," said Ann.\n\n'.repeat(200),
  ])
    t.strictSame(findTurns(text), [], JSON.stringify(text.slice(0, 50)));
  t.equal(findTurns(under(names, "Are you in?", "I am. The house is cold.")).length, 4);
  t.equal(findTurns("Cara Lee: Are you in?\nMrs. Darling: I am.").length, 2);
});

const classes = classesOf({
  VERB: "heard hörte sagen started trailed took turning left rained open is come",
  AUX: "would",
});
const said = (text, language) => spoken(revised(text, { classes, language }));

t.test("after a dash, a tag may have its subject first, and runs on as far as the narrator does", async (t) => {
  for (const [line, ...parts] of [
    ["—Not yet, {Ann} said.", "—Not yet,"],
    ["—Is it far? {Ann} asked softly. I am cold.", "—Is it far?", "I am cold."],
    ["—Stay, said {Ann}, turning away. It is late.", "—Stay,", "It is late."],
    ["—Stay, {Ann} said, and left. It rained.", "—Stay,"],
    ["—Stay, {Ann} said, and rest.", "—Stay,", "and rest."],
  ])
    t.strictSame(
      said(`It rained.\n\n${line}`),
      parts.map((part) => `Ann: ${part}`),
      line,
    );
  for (const line of ["—Well, {Ann} said it would come.", "—No, {Ann} went to town.", "—Yes, {Ann} told me."])
    t.match(said(`It rained.\n\n${line}`), [line.replace(/[{}]/g, "")]);
  t.strictSame(said("—Espere, disse {Ana}, voltando-se para a porta.", "pt"), ["Ana: —Espere,"]);
});

t.test("words that break off are those of whoever began them", async (t) => {
  for (const tag of ["began", "started", "trailed off"])
    t.strictSame(said(`{Bob} sat. {Ann} rose. "But I—" {Bob} ${tag}.`), ['Bob: "But I—"'], tag);
});

t.test("whoever is heard to say something is its speaker", async (t) => {
  t.strictSame(said('"Go," {Bob} heard {Ann} say.'), ['Ann: "Go,"']);
  t.strictSame(said('"Go!" {Bob} heard {Ann}\'s voice say.'), ['Ann: "Go!"']);
  t.strictSame(said('{Ann} sat.\n\n"Go," {Bob} heard himself say.'), ['Bob: "Go,"']);
  t.strictSame(said("„Geh“, hörte {Bob} {Ann} sagen.", "de"), ["Ann: „Geh“"]);
});

t.test("a mark that faces the wrong way after a dash closes its quotation", async (t) => {
  t.strictSame(said("“But—“ {Ann} said. It rained."), ["Ann: “But—“"]);
  t.strictSame(said("‘But…‘ {Ann} said. It rained."), ["Ann: ‘But…‘"]);
});

t.test("a thought without marks has its thinker's I, unless there is a narrator", async (t) => {
  for (const thought of ["Now {I} must go, {Ann} thought.", "Must {I} go? wondered {Ann}."]) {
    const document = revised(`{Bob} sat. ${thought}`, { links: { 1: 0 } });
    t.strictSame(
      document.entities.map(({ mentions }) => mentions.join(" ")),
      ["Bob", "I Ann"],
      thought,
    );
    t.strictSame(spoken(document), []);
  }
  t.strictSame(entitiesOf("{I} came in. {I} was too thin, {Ann} thought.", { links: { 1: 0 } }), ["I I", "Ann"]);
});

t.test("quotations are found in Chinese and Japanese stories, and behind two commas", async (t) => {
  const coref = await load({ threads: 1 });
  t.teardown(coref.dispose);
  const speakersIn = async (text) => {
    const { quotations, entities } = await coref.resolve(text);
    return quotations.map(({ speaker }) => entities.find(({ id }) => id === speaker)?.name);
  };
  t.same(await speakersIn("张伟问：“船到了吗？”\n\n天已经黑了。\n\n刘洋说：“还没有。”\n\n风很大。"), ["张伟", "刘洋"]);
  t.equal((await speakersIn("「寒いね」と鈴木は言った。\n\n「船は来ますか？」と佐藤は尋ねた。")).length, 2);
  t.same(await speakersIn("De boot was te laat. ,,Dat is niet erg”, zegt Bakker."), ["Bakker"]);
});

t.test("a transcript keeps its turns where they look like the parts of a book", async (t) => {
  const speakersIn = (text) => findTurns(text).map(({ speaker }) => speaker);
  const under = (labels, gap, ...bodies) =>
    speakersIn([...labels, ...labels].map((label, i) => `${label}${gap}${bodies[i] ?? bodies[0]}\n\n`).join(""));
  const [plain, cited] = [
    "I rowed. It was cold.",
    'I read this:\n"no boats may leave the harbour before the storm has passed"',
  ];
  t.equal(under(["Ida  0:04", "Per  0:11"], "\n\n", plain).length, 4, "times");
  t.equal(under(["Ida  9:04 AM", "Per  9:11 AM"], "\n", cited.replace(":", ".")).length, 4, "a quoted line");
  t.equal(under(["IDA", "PER"], "\n", cited).length, 4, "a cited line");
  t.equal(under(["IDA", "PER", "UTA"], "\n\n", plain, "I came. You did not.").length, 6, "a play");
  const signed = (name) => `I have sent it.\n\nThanks,\n${name}`;
  t.equal(under(["Ida:", "Per:"], "\n\n", ...["Ida", "P.", "Ida Berg", "Per"].map(signed)).length, 4);
  t.strictSame(under(["Ida:", "Per:"], "\n\n", ...["Per", "Ida", "Per", "Ida"].map(signed)), [], "letters");
  for (const gap of [" ", "\n"]) {
    t.strictSame(under(["Evening Tide:", "Per:"], gap, plain), ["Evening Tide", "Per", "Evening Tide", "Per"]);
    t.strictSame(under(["Dear Ida:", "Dear Per:"], gap, plain), []);
  }
  t.strictSame(speakersIn("Ida: Look.\nDear Uta:\nI quit.\nPer: Oh.\nIda: Yes."), ["Ida", "Per", "Ida"]);
});
