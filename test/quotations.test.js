import t from "tap";
import { quotationsOf } from "../dist/src/people/quotations.js";
import { findTurns } from "../dist/src/text/sources/turns.js";
import { Surface } from "../dist/src/text/surface.js";
import { annotated } from "./support/annotate.js";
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
