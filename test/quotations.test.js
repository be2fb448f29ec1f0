import t from "tap";
import { quotationsOf } from "../dist/src/people/quotations.js";
import { findTurns } from "../dist/src/text/sources/turns.js";
import { Surface } from "../dist/src/text/surface.js";
import { annotated } from "./support/annotate.js";
import { cli } from "./support/cli.js";
import { revised } from "./support/drafts.js";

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

const STORY = JSON.stringify({
  doc_key: "=d",
  sentences: ['" I owe -2 , " said Ann .'.split(" "), "Bob thanked her .".split(" ")],
  clusters: [
    [
      [1, 1],
      [7, 7],
      [11, 11],
    ],
    [[3, 3]],
    [[9, 9]],
  ],
});
const table = async (options) => (await cli(`-q ReadJSONL WriteTable ${options}`, { input: STORY })).stdout.split("\n");
const withoutIds = (lines, delimiter = ",") =>
  lines.slice(1, -1).map((line) => line.split(delimiter).slice(2).join(delimiter));

t.test("tables have a row for each entity, mention or quotation, and keep formulas as text", async (t) => {
  const entities = await table("");
  t.equal(entities[0], "document,entity,name,type,kind,aliases,pronouns,mentions,quotations,sentence,paragraph");
  t.match(entities[1], /^"'=d",/);
  t.strictSame(withoutIds(entities), [
    "Ann,,name,,I; her,3,1,1,1",
    `"'-2",,description,,,1,0,1,1`,
    "Bob,,name,,,1,0,2,1",
  ]);
  t.strictSame(withoutIds(await table("rows=mentions min_mentions=2 format=tsv"), "\t"), [
    "Ann\t\tpronoun\tI\t\tAnn\t1\t1\t2\t3",
    "Ann\t\tname\tAnn\t\t\t1\t1\t20\t23",
    "Ann\t\tpronoun\ther\t\t\t2\t1\t38\t41",
  ]);
  t.strictSame(withoutIds(await table("rows=quotations")), ['Ann,,""" I owe -2 , """,1,1,0,14']);
  t.equal((await table("kinds=name bom=1")).join().match(/^\ufeff|,name,,/g).length, 3);
});

t.test("the characters scenario lists a story's cast, the most mentioned first", async (t) => {
  const input =
    'Tom waited in Paris. "I am late," said Anna Berg. "I lost my ticket."\n\n"You always do," said Tom.\n\nAnna laughed, and she sat down. Paris was cold.';
  const { stdout } = await cli("-q run characters", { input });
  const rows = stdout
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split(",").slice(2, 6).join());
  t.match(rows, [/^Anna.*,person,name,Anna/, "Tom,person,name,"]);
  t.equal(rows.length, 2);
});
