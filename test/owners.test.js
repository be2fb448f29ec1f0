// What a reader would never join, however sure the network is: an owner and what they own, or a firm and "he".
import t from "tap";
import { compareSpans, entityTypes } from "../dist/src/model/common/spans.js";
import { peopleRules } from "../dist/src/people/index.js";
import { classesOf, draftOf, entitiesOf, taggedDraftOf } from "./support/drafts.js";

const classes = classesOf({
  VERB: "came left smiled fell waved thanked became voted",
  AUX: "was",
  DET: "the",
  NOUN: "sister clerk Majesty self",
  PART: "'s",
  "PRON possessive": "Her her His My",
  PRON: "It",
});

/**
 * Each entity as its mentions' words, where the network is sure that every mention goes with the one before it.
 * The first word of the mention at the place `owned` is a mention too, which gives half of its vote to the first one.
 */
function entitiesIn(text, owned) {
  const draft = taggedDraftOf(text, classes);
  const { items } = draft.text;
  if (owned) {
    const { start } = draft.spans[owned];
    draft.spans.push({ ...draft.spans[owned], end: start + Number(items[start + 1].form === "'s"), head: start });
    draft.spans.sort(compareSpans);
  }
  for (const [i, span] of draft.spans.entries()) span.antecedents = [{ index: Math.max(i - 1, 0), probability: 1 }];
  if (owned) draft.spans[owned + 1].antecedents = [0, owned].map((index) => ({ index, probability: 0.5 }));
  const entities = new Map();
  for (const { entity, start, end } of peopleRules().revise(draft).spans) {
    const words = items.slice(start, end + 1).map(({ form }) => form);
    entities.set(entity, [...(entities.get(entity) ?? []), words.join(" ")]);
  }
  return [...entities.values()];
}

t.test("what a pronoun owns is not its owner", async (t) => {
  t.same(entitiesIn("{Nora} came. {Her clerk} left.", 1), [["Nora", "Her"], ["Her clerk"]]);
});

t.test("what a name owns is not its owner", async (t) => {
  t.same(entitiesIn("{Nora} came. {Nora's sister} left.", 1), [["Nora", "Nora 's"], ["Nora 's sister"]]);
});

t.test("a name is not the owner of the description that is set off after it", async (t) => {
  const isOwner = (text) => entitiesIn(text, 1)[0].includes("her");
  t.strictSame(["{Nora}, {her clerk}, left.", "{Nora}, {her clerk} smiled, left."].map(isOwner), [false, true]);
});

t.test("some words mean their owner", async (t) => {
  t.same(entitiesIn("{Nora} came. {Her self} smiled.", 1), [["Nora", "Her self", "Her"]]);
});

t.test("a named man or woman is not it, whichever comes first", async (t) => {
  t.same(entitiesIn("{Mrs. Tarr} came. {She} waved. {It} fell."), [["Mrs. Tarr", "She"], ["It"]]);
  t.same(entitiesIn("{It} fell. {Mr. Tarr} came."), [["It"], ["Mr. Tarr"]]);
});

t.test("a name of no known gender may be it", async (t) => {
  t.same(entitiesIn("{Zorbel} came. {It} fell."), [["Zorbel", "It"]]);
});

t.test("somebody who is described as a verb's object is not its subject, unless the verb says so", async (t) => {
  const count = (verb) => entitiesIn(`{She} ${verb} {the clerk}.`).length;
  t.strictSame(["thanked", "became", "was voted"].map(count), [2, 1, 1]);
});

t.test("one voice does not call the same people we and they", async (t) => {
  t.same(entitiesIn("{They} came. {We} left."), [["They"], ["We"]]);
  t.same(entitiesIn('{They} came. "{We} left."'), [["They", "We"]]);
});

t.test("a name with a company's form is neither a person nor he", async (t) => {
  const typesOf = (name) => {
    const draft = taggedDraftOf(`{${name}} came. {He} left.`, classes);
    draft.types = ["", "person", "organization"];
    const { spans } = peopleRules().revise(draft);
    return [...entityTypes(spans, draft.types).values()];
  };
  for (const name of ["Nora Tarr Ltd", "Tarr, Inc.", "Tarr & Co.", "Tarr Foods plc", "Olle Tarr AB"])
    t.strictSame(typesOf(name), ["organization", "person"], name);
  for (const name of ["King Asa", "Jorge Sa"]) t.strictSame(typesOf(name), ["person"], name);
});

t.test("a description of the other gender, an itself or a place is no named person", async (t) => {
  const links = { 1: 0 };
  t.same(entitiesOf("{Mr. Tarr} came. Then {the girl} waved.", { links }), ["Mr. Tarr", "the girl"]);
  t.same(entitiesOf("{Mr. Tarr} came. Then {the man} waved.", { links }), ["Mr. Tarr the man"]);
  t.same(entitiesOf("{Mr. Tarr} came. Calm restored {itself}.", { links }), ["Mr. Tarr", "itself"]);
  for (const [text, place] of [
    ["We met {Mr. Tarr}. We left {the house}.", 1],
    ["We left {the house}. We met {Mr. Tarr}.", 0],
  ]) {
    const draft = draftOf(text);
    draft.spans[place].types = Float32Array.of(0, 0, 1);
    draft.spans[1].antecedents = [{ index: 0, probability: 1 }];
    const [first, second] = peopleRules().revise(draft).spans;
    t.not(first.entity, second.entity, text);
  }
});
