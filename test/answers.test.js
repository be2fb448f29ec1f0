import fc from "fast-check";
import t from "tap";
import { toAnswer } from "../dist/src/answer/answer.js";
import { formatLine } from "../dist/src/answer/lines.js";
import { markUp } from "../dist/src/answer/nesting.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { formatForTerminal } from "../dist/src/views/terminal.js";
import { annotated, ZERO_AND_GAP } from "./support/annotate.js";
import { cli } from "./support/cli.js";

const plain = { view: "both", singletons: false, color: false };

t.test("an answer has offsets, heads, probabilities and new ids", async (t) => {
  const document = annotated("😀 [The old ^dog]1\r\nate. [It]1 slept.", "d");
  document.mentions[1].probability = 0.912345;
  const it = { start: 21, end: 23, text: "It" };
  const mentions = [
    { start: 3, end: 14, text: "The old dog", kind: "description", head: { start: 11, end: 14, text: "dog" } },
    { ...it, kind: "pronoun", head: it, probability: 0.9123 },
  ];
  t.strictSame(toAnswer(document), {
    id: "d",
    text: document.text,
    language: "en",
    entities: [{ id: "e1", name: "The old dog", aliases: [], pronouns: ["it"], mentions }],
    sentences: [
      { start: 0, end: 20 },
      { start: 21, end: 30 },
    ],
    paragraphs: [{ start: 0, end: 30 }],
    quotations: [],
  });
});

t.test("CoNLL-U gets its text from its tokens, with zeros and gaps", async (t) => {
  const { text, entities } = JSON.parse((await cli("WriteJSON", { input: ZERO_AND_GAP })).stdout);
  t.equal(text, "Ana fue al mar. Nadó.");
  t.match(entities, [
    {
      id: "e1",
      name: "Ana",
      type: "person",
      mentions: [{ text: "Ana" }, { start: 16, end: 16, text: "", zero: true }],
    },
    { id: "e2", mentions: [{ text: "fue al mar", parts: [{ text: "fue" }, { text: "mar" }] }] },
    { id: "e3", mentions: [{ text: "al mar", head: { text: "mar" } }] },
  ]);
});

t.test("an entity is called by its most telling mention", async (t) => {
  const names = {
    "[She]1 met [a poet]1 , or [^Ada]1 , or [^Ada Byron's]1 ghost.": "Ada Byron",
    "We saw [^Tom]1 and [^Tom]1 and [^Ann Marie Lee]1 .": "Tom",
    "[It]1 is [the ^Bank of England, which lends]1 .": "the Bank of England",
    "[It]1 is [the old ^man who came here on a horse]1 .": "the old man",
    "[Dogs]1 bark, as [these dogs]1 and [^Rex]1 do.": "Rex",
    "[He]1 saw [himself]1 .": "He",
    "[Die Frau]1 sah, dass [die Ärztin]1 und [Anna]1 nicht da sind.": "Anna",
  };
  for (const [marked, name] of Object.entries(names)) t.equal(toAnswer(annotated(marked)).entities[0].name, name);
});

t.test("an entity has its usual name, its other names and its pronouns", async (t) => {
  const entity = (marked, language) => toAnswer(annotated(marked, "d", { language })).entities[0];
  const jo = `[Fifteen{NUM}-year-old Jo]1 ran. [Josephine March]1 fell. ${"[Jo]1 hurt [her]1 knee. ".repeat(4)}[She]1 and [Jo March]1 rose.`;
  t.strictSame(entity(jo, "en"), {
    ...entity(jo, "en"),
    name: "Jo",
    aliases: ["Josephine March", "Jo March"],
    pronouns: ["her", "she"],
  });
  t.match(entity("[LAURA PELLAM]1 QUITS\n\nWe met [Laura Pellam]1, but [Pellam]1 left, as [Pellam]1 does.", "en"), {
    name: "Laura Pellam",
    aliases: ["Pellam"],
  });
  const sergeant = `We met [Sergeant Reed]1. ${"We like [the{DET} ^Sergeant]1. ".repeat(2)}`;
  t.match(entity(sergeant, "en"), { name: "Sergeant Reed", aliases: ["the Sergeant"] });
  t.equal(entity("[민준은{PROPN}]1 왔다. [그는{PRON}]1 갔다.", "ko").name, "민준");
  t.equal(entity("Я знаю [Марию{PROPN}]1. [Мария{PROPN}]1 здесь.", "ru").name, "Мария");
  t.equal(entity("[Sie]1 sucht [[Annas{PROPN}]1 Hund{NOUN}]2.", "de").name, "Anna");
});

t.test("a kind comes from the predicted class, else from UPOS, in a language without lists too", async (t) => {
  const document = annotated("[Pekka]1 nukkuu. [Hän]1 on [lääkäri]1.", "d", { language: "fi" });
  const kinds = () => toAnswer(document).entities[0].mentions.map(({ kind }) => kind);
  for (const [at, upos] of ["PROPN", "PRON", "NOUN"].entries()) document.mentions[at].head.upos = upos;
  t.strictSame(kinds(), ["name", "pronoun", "description"]);
  document.mentions[0].head.wordClass = "NOUN";
  t.strictSame(kinds(), ["description", "pronoun", "description"]);
});

t.test("a quotation has its offsets and its speaker", async (t) => {
  const { text, quotations, entities } = toAnswer(annotated("“[I]1 am late,” said [Ann]1."));
  t.strictSame(quotations, [{ start: 0, end: text.indexOf(" said"), speaker: entities[0].id }]);
});

t.test("the other fields of a JSON line pass through, digit for digit", async (t) => {
  const input = '{"id": "a", "text": "Hello", "post": 1234567890123456789, "tags": ["x"]}\n';
  for (const writer of ["WriteJSON", "WriteChunks", "WriteResolved edits=1"]) {
    const { stdout } = await cli(`ReadText format=jsonl Tokenize ${writer}`, { input });
    t.match(stdout, /"post":1234567890123456789,"tags":\["x"\]/, writer);
  }
});

t.test("a line of JSON can stand in a script, and reads back the same", async (t) => {
  const answer = toAnswer(annotated("</script>\u2028\x9b =1+1"));
  t.notMatch(formatLine(answer), /[<\u2028\x9b]/);
  t.strictSame(JSON.parse(formatLine(answer)), answer);
});

t.test("without colour, brackets and numbers tell the chains apart", async (t) => {
  const document = annotated("[Ann]1 fed [[her]1 cat]2 [fish]3. [She]1 loves [it]2, [she]1 says.", "d");
  t.strictSame(formatForTerminal(document, plain).split("\n"), [
    ...["# d", "", "[Ann]₁ fed [[her]₁ cat]₂ fish. [She]₁ loves [it]₂, [she]₁ says.", ""],
    ...["1 Ann      Ann · her · she ×2", "2 her cat  her cat · it", ""],
  ]);
  const [other] = parseConllu(ZERO_AND_GAP);
  t.match(formatForTerminal(other, { ...plain, singletons: true }), "[Ana]₁ [fue]₂ [al [mar]₂]₃. [∅]₁Nadó.");
});

t.test("colour appears only on a terminal, or on request", async (t) => {
  t.notOk((await cli("-T", { input: ZERO_AND_GAP })).stdout.includes("\x1b"));
  t.match((await cli("WriteTerminal color=always", { input: ZERO_AND_GAP })).stdout, "\x1b[38;5;33mAna\x1b[0m");
});

t.test("control characters in the text cannot steer the terminal", async (t) => {
  const shown = formatForTerminal(annotated("[a\x1bc\x07 b]1 \x9b2J \u202e [it]1\rx", "\x1b]0;title"), plain);
  t.notMatch(shown, /(?!\n)[\p{Cc}\u202e]/u);
  t.match(shown, "a␛c␇ b");
});

t.test("marks nest, and cover exactly their spans, however these cross", async (t) => {
  const text = "0123456789";
  const range = fc.tuple(fc.nat(10), fc.nat(10)).map((ends) => ends.sort((a, b) => a - b));
  const property = fc.property(fc.array(range), (ranges) => {
    const [stack, covered] = [[], ranges.map(() => "")];
    const spans = ranges.map((range, value) => ({ range, value }));
    const written = markUp(text, [0, 10], spans, {
      open: (value) => (stack.push(value) ? "" : "?"),
      close: (value) => (stack.pop() === value ? "" : "crossed"),
      text(piece) {
        for (const value of stack) covered[value] += piece;
        return piece;
      },
    });
    return written === text && stack.length === 0 && ranges.every((range, i) => covered[i] === text.slice(...range));
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1 }));
});
