// The names of places, firms and other things: one name is one thing, and two names are two unless much says otherwise.
import t from "tap";
import { Random } from "../dist/src/core/random.js";
import { rulesOf } from "../dist/src/lang/languages.js";
import { Cast } from "../dist/src/people/cast.js";
import { peopleRules } from "../dist/src/people/index.js";
import { Story } from "../dist/src/people/story.js";
import { relationOf, thingNameOf } from "../dist/src/people/thing-names.js";
import { classesOf, taggedDraftOf } from "./support/drafts.js";

const PLACE = Float32Array.of(0, 0, 1);
const CLASSES = classesOf({
  DET: "the The",
  ADP: "of",
  PART: "'s",
  NOUN: "town",
  ADJ: "southern modern",
  NUM: "1990 13",
});
const BOOK = "It rained on and on over the long wet grass. ".repeat(1000);

/** All mentions are places. `votes` has, for each, its antecedents' probabilities by place; the rest is for a new entity. */
function placesIn(text, votes = []) {
  const draft = taggedDraftOf(text, CLASSES);
  for (const [i, span] of draft.spans.entries()) {
    const links = Object.entries(votes[i] ?? {}).map(([index, probability]) => ({ index: Number(index), probability }));
    const rest = links.reduce((left, { probability }) => left - probability, 1);
    Object.assign(span, { types: PLACE, antecedents: [...links, { index: i, probability: rest }] });
  }
  return draft;
}

/** For each mention, the place of its entity's first. */
function entitiesIn(text, votes) {
  const entities = peopleRules()
    .revise(placesIn(text, votes))
    .spans.map(({ entity }) => entity);
  return entities.map((entity) => entities.indexOf(entity));
}

t.test("a thing's name has its owner, its complement and its year", async (t) => {
  const partsOf = (mention, head) => {
    const draft = placesIn(`We saw {${mention}} then.`);
    draft.spans[0].head = draft.text.items.findIndex(({ form }) => form === head);
    const { words, profiles } = new Story(draft, new Cast());
    return thingNameOf(words, profiles[0]).parts.join(" ");
  };
  t.equal(partsOf("the Bank of Orla", "Bank"), "bank orla");
  t.equal(partsOf("Gray's Inn", "Inn"), "gray inn");
  t.equal(partsOf("May 1990", "May"), "may 1990");
  t.equal(partsOf("the Orla - 13", "Orla"), "orla 13");
  t.equal(partsOf("the Orla that Tarr loved", "Orla"), "orla");
});

t.test("a German name is the same in every case of its adjective", async (t) => {
  const draft = taggedDraftOf("Das ist die {Freie Liga}. Er hilft der {Freien Liga} gern.", {}, "de");
  const { words, profiles } = new Story(draft, new Cast());
  t.strictSame(...profiles.map((profile) => thingNameOf(words, profile)));
});

t.test("two names stand to each other by their words, whichever comes first", async (t) => {
  const named = (text, head = text.split(" ").at(-1)) => ({
    parts: text.toLowerCase().split(" "),
    head: head.toLowerCase(),
    modifiers: [],
    isAcronym: text === text.toUpperCase(),
  });
  for (const [relation, one, other, language = "en"] of [
    ["inflected", named("Москва"), named("Москве"), "ru"],
    ["initials", named("HSB"), named("Harbour Safety Board")],
    ["inflected", named("Zürich"), named("Zurich")],
    ["described", named("Orla"), { ...named("Orla"), modifiers: ["early"] }],
    ["start", named("Orla"), named("Orla Hall")],
    ["end", named("Hall"), named("Orla Hall")],
    ["inside", named("Orla"), named("Bank Orla", "Bank")],
    ["overlapping", named("Orla Manor"), named("Orla Hall")],
    ["rival", named("Gray Hall"), named("Orla Hall")],
    ["renumbered", named("Expo 1990", "Expo"), named("Expo 1991", "Expo")],
    ["unrelated", named("Gambia"), named("Zambia")],
    ["unrelated", named("Иран"), named("Ирак"), "ru"],
    ["unrelated", named("India"), named("Indiana")],
  ]) {
    t.equal(relationOf(one, other, rulesOf(language)), relation);
    t.equal(relationOf(other, one, rulesOf(language)), relation);
  }
});

t.test("a doubtful link joins a name to its short form, and not to another name", async (t) => {
  const votes = [{}, { 0: 0.6 }];
  t.strictSame(entitiesIn("We saw {Harby Hall} then. We liked {Harby} much.", votes), [0, 0]);
  t.strictSame(entitiesIn("We saw {Harby} then. We liked {Orla} much.", votes), [0, 1]);
  t.strictSame(entitiesIn("We saw {Harby Street} then. We liked {Orla Street} much.", votes), [0, 1]);
});

t.test("a part of a place is not the place, where a mere description of it is", async (t) => {
  const joins = (name) => entitiesIn(`We saw {Harby} then. We liked {${name}} much.`, [{}, { 0: 0.6 }])[1] === 0;
  t.strictSame(["southern Harby", "Central Harby", "modern Harby"].map(joins), [false, false, true]);
});

t.test("a list is not its first member, whatever marks stand in it", async (t) => {
  for (const list of ["Harby, Orla-Vane and Tunnick", "Harby (Orla) and Tunnick"]) {
    const draft = placesIn(`We saw {Harby} then. We liked {${list}} much.`);
    draft.spans[1].head = draft.spans[1].start;
    const [one, several] = peopleRules().revise(draft).spans;
    t.not(one.entity, several.entity, list);
  }
});

t.test("a sure link joins two names that have nothing in common", async (t) => {
  t.strictSame(entitiesIn("We saw {Harby} ({Orla}) then.", [{}, { 0: 0.99 }]), [0, 0]);
});

t.test("in a book, a name finds its place again after the network has forgotten it", async (t) => {
  t.strictSame(entitiesIn(`We saw {Harby} then. ${BOOK}We liked {Harby} much.`), [0, 0]);
});

t.test("in a book, a name that goes on from a description keeps to its place", async (t) => {
  const text = `We saw {Harby} then. ${BOOK}We came to {the town} at last. We liked {Harby} much.`;
  const [first, , last] = entitiesIn(text, [{}, {}, { 1: 0.999 }]);
  t.equal(last, first);
});

t.test("in a short text, such a name brings the description to its place", async (t) => {
  const text = "We saw {Harby} then. We came to {the town} at last. We liked {Harby} much.";
  t.strictSame(entitiesIn(text, [{}, {}, { 1: 0.999 }]), [0, 0, 0]);
});

t.test("in a book, stray links neither merge two towns nor split one", async (t) => {
  const random = new Random(3);
  const towns = Array.from({ length: 120 }, () => ["Harby", "Orla", "Tunnick"][random.below(3)]);
  const votes = towns.map((town, i) => {
    const last = towns.lastIndexOf(town, i - 1);
    if (i === 0 || random.next() < 0.2) return {};
    return random.next() < 0.1 || last < 0 ? { [i - 1]: 0.7 } : { [last]: 0.9 };
  });
  t.strictSame(
    entitiesIn(BOOK + towns.map((town) => `We went to {${town}} next.`).join(" "), votes),
    towns.map((town) => towns.indexOf(town)),
  );
});
