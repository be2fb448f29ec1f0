// People of one name stay apart, although the network joins every mention to the one before it.
import t from "tap";
import { toAnswer } from "../dist/src/answer/answer.js";
import { rulesOf } from "../dist/src/lang/languages.js";
import { peopleRules } from "../dist/src/people/index.js";
import { kinship, parseName } from "../dist/src/people/person-names.js";
import { classesOf, draftOf, entitiesOf, revised } from "./support/drafts.js";

const classes = classesOf({
  VERB: "met ruled came smiled sang signed founded",
  AUX: "is",
  ADP: "of as",
  NOUN: "son",
  DET: "the",
  CCONJ: "and",
  ADJ: "old young",
});
const chain = Array.from({ length: 60 }, (_, i) => Math.max(i - 1, 0));

function countIn(text) {
  const draft = draftOf(text);
  for (const item of draft.text.items) item.wordClass ??= classes[item.form];
  for (const [i, span] of draft.spans.entries()) {
    const head = draft.text.items.findIndex(({ wordClass }, at) => at >= span.start && wordClass === "PROPN");
    Object.assign(span, { head, antecedents: [{ index: chain[i], probability: 1 }] });
  }
  const { spans } = peopleRules().revise(draft);
  return new Set(spans.map(({ entity }) => entity)).size;
}

t.test("by a number, also where only one has it", async (t) => {
  for (const text of [
    "{Olaf I} ruled. {Olaf II} ruled.",
    "{Ivo Tarr} came. {Ivo Tarr Jr.} sang.",
    "{Ivo Tarr Sr.} came. {Ivo Tarr Junior} sang.",
    "{Ivo Tarr} came. {Ivo IV} sang.",
  ])
    t.equal(countIn(text), 2, text);
  for (const text of ["{Ivo Tarr Jr.} came. {Ivo Tarr} sang.", "{Olaf II} ruled. {Olaf} sang."])
    t.equal(countIn(text), 1, text);
});

t.test("where a sentence sets them against each other", async (t) => {
  for (const text of ["{Tarr} and {Ivo Tarr} came.", "{Ivo Tarr} met {Tarr}.", "{Ivo Tarr} is the son of {Tarr}."])
    t.equal(countIn(text), 2, text);
  for (const text of ["We met {Ivo Tarr} and {Ivo} smiled.", "{Ivo Tarr} signed as {Ivo}.", "{Tarr} is {Ivo Tarr}."])
    t.equal(countIn(text), 1, text);
});

t.test("by old and young, if the text has both", async (t) => {
  const text = "We met {old Tarr}. We met {young Tarr}. We like {old Tarr}.";
  const { entities } = toAnswer(revised(text, { links: chain, classes }));
  t.strictSame(
    entities.map(({ name, mentions }) => `${name} ${mentions.length}`),
    ["old Tarr 2", "young Tarr 1"],
  );
  t.equal(countIn("We met {old Tarr}. We like {Tarr}."), 1);
});

t.test("by their homes", async (t) => {
  t.equal(countIn("{Ivo of Harby} ruled. {Ivo of Orla} ruled."), 2);
  t.equal(countIn("{Ivo of Harby} ruled. {Ivo} sang."), 1);
});

t.test("so do things with one noun, where an owner, a number or an opposite tells them apart", async (t) => {
  const isJoined = (first, second) => {
    const draft = draftOf(`We saw {${first}}. We took {${second}}.`);
    for (const item of draft.text.items)
      item.wordClass = /\d/.test(item.form) ? "NUM" : item.form === "pump" ? "NOUN" : undefined;
    draft.spans[1].antecedents = [{ index: 0, probability: 1 }];
    const [one, other] = peopleRules().revise(draft).spans;
    return one.entity === other.entity;
  };
  t.notOk(isJoined("the old pump", "the new pump"));
  t.notOk(isJoined("the 1990 pump", "the 1995 pump"));
  t.ok(isJoined("the old pump", "the red pump"));
  t.ok(isJoined("the red and white pump", "the white pump"));
  t.strictSame(entitiesOf("{I} row. {You} steer.", { links: chain }), ["I", "You"]);
});

t.test("a name of the cast that the text never has whole still takes its short form", async (t) => {
  const found = entitiesOf("{Ivo} came. {Moss} sang.", { links: {}, cast: [["Ivo Tarr", "Moss"]] });
  t.strictSame(found, ["Ivo Moss"]);
});

t.test("an initial is not another's surname, and a ruler's number counts before his country too", async (t) => {
  const kinOf = (...names) => kinship(...names.map((name) => parseName(name.split(" "), rulesOf("en"))), rulesOf("en"));
  t.equal(kinOf("Ann Mills", "Ann M. Tarr"), "other surname");
  t.equal(kinOf("Ann M.", "Ann Mills"), "same");
  t.equal(kinOf("A. M. Tarr", "Ann Mills Tarr"), "same");
  t.equal(kinOf("Olaf I of Orla", "Olaf IV of Orla"), "never");
  t.equal(kinOf("Olaf IV", "Olaf IV of Orla"), "same");
});

t.test("the narrator keeps an I that follows a you", async (t) => {
  const text = `${"{I} row. ".repeat(5)}\n\n{You} steer, and {I} row.`;
  t.match(entitiesOf(text, { links: chain }).join(), /^(?:I ){5}(?:You )?I/);
});

t.test("a stray numbered name in a book is nobody whom it is never near", async (t) => {
  const book = "It rained on and on over the long wet grass. ".repeat(1000);
  const apart = (often, stray) => entitiesOf(`${`{${often}} came. `.repeat(8)}${book}{${stray}} ruled.`, { links: [] });
  t.equal(apart("Olaf", "Olaf IV").length, 2);
  t.equal(apart("Olaf Tarr", "Olaf").length, 1);
});

t.test("a title after Mr. or Dr. is a surname, unless it is an office", async (t) => {
  const partsOf = (name) => parseName(name.split(" "), rulesOf("en")).parts;
  t.strictSame(["Mr. King", "Dr. Bishop", "Mr. President", "Lord Bishop"].map(partsOf), [["king"], ["bishop"], [], []]);
});

t.test("a particle's article is no part of a name", async (t) => {
  t.strictSame(parseName(["Ana", "de", "a", "Silva"], rulesOf("pt")).parts, ["ana", "silva"]);
});
