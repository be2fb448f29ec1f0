// What a reader would never join, however sure the network is: an owner and what they own, or a named person and "it".
import t from "tap";
import { compareSpans } from "../dist/src/model/common/spans.js";
import { peopleRules } from "../dist/src/people/index.js";
import { classesOf, taggedDraftOf } from "./support/drafts.js";

const classes = classesOf({
  VERB: "came left smiled fell waved",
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
