// What a text says of a person's names: other names, offices, relatives, and names of unusual shapes.
import t from "tap";
import { rulesOf } from "../dist/src/lang/languages.js";
import { peopleRules } from "../dist/src/people/index.js";
import { kinship, parseName } from "../dist/src/people/person-names.js";
import { classesOf, taggedDraftOf } from "./support/drafts.js";

const classes = classesOf({
  VERB: "born known called christened met sang came left served thanked offered gave ruled signed paid surnommé",
  AUX: "was is am",
  ADP: "of as by for in to",
  NOUN: "father name roles baker tea",
  DET: "the a The",
  CCONJ: "and or",
  ADV: "also better later",
  "PRON possessive": "his His",
  PRON: "him",
});

/** Each entity as the places of its mentions. The network is sure of `links`, and of no other link. */
function groupsIn(text, links = {}, language = "en") {
  const draft = taggedDraftOf(text, classes, language);
  const { items } = draft.text;
  for (const [i, span] of draft.spans.entries()) {
    const noun = items.findIndex(({ wordClass }, at) => at >= span.start && /^(?:PROPN|NOUN)$/.test(wordClass));
    span.head = noun >= 0 && noun <= span.end ? noun : span.end;
    span.entity = i in links ? draft.spans[links[i]].entity : i;
    span.antecedents = [{ index: links[i] ?? i, probability: 1 }];
  }
  const starts = draft.spans.map(({ start }) => start);
  const groups = new Map();
  for (const { entity, start } of peopleRules().revise(draft).spans)
    groups.set(entity, `${groups.get(entity) ?? ""}${starts.indexOf(start)}`);
  return [...groups.values()].join(" ");
}

const english = rulesOf("en");
const kinOf = (...names) => kinship(...names.map((name) => parseName(name.split(" "), english)), english);

t.test("a name that the text gives somebody is theirs, although it has nothing in common with the first", async (t) => {
  for (const text of [
    "{Ivo Tarr} (born {Olek Brun}) sang. {Brun} left.",
    "{Ivo Tarr} (1901 - 1980), better known as {Olek Brun}, sang. {Brun} left.",
    "{Ivo Tarr}, known by his stage name {Zeph}, sang. {Zeph} left.",
    "{Ivo Tarr}, whose pen name was {Zeph}, sang. {Zeph} left.",
    "{Ivo Tarr} sang under the name {Zeph}. {Zeph} left.",
    '{Ivo Tarr} was christened "{Olek Brun}". {Brun} left.',
    '{Ivo Tarr} (the "{Seller}") signed. {The Seller} left.',
    '{Ivo Tarr} ({the "Author"}) signed. {The Author} left.',
    "{Ivo Tarr}, {Lord Harby}, sang. {Harby} left.",
  ])
    t.equal(groupsIn(text, { 2: 1 }), "012", text);
  t.equal(groupsIn("{Ivo Tarr}, also called {Zeph} or {Brun}, sang. {Brun} left.", { 2: 1 }), "0123");
  t.equal(groupsIn("{Ivo Tarr}, surnommé {Zeph}, chante. {Zeph} part.", {}, "fr"), "012");
});

t.test("a narrator's other name does not keep them from their first", async (t) => {
  const text = "{I} am old. {I} sang. {My} name is {Ivo Tarr}; {I} am better known as {Captain Zeph Tarr}. {I} left.";
  t.equal(groupsIn(text, { 1: 0, 2: 1, 3: 2, 4: 2, 5: 4, 6: 4 }), "0123456");
});

t.test("the same words give no other name where they mean something else", async (t) => {
  for (const text of [
    "{Ivo Tarr} called {Olek Brun}.",
    "{Ivo Tarr} is known for his roles as {Olek Brun}.",
    '{Ivo Tarr} ("{Olek Brun}") sang.',
    "{Ivo}, {Lord Harby} and we came.",
    "{Ivo Tarr}, called {Olek Brun's} friend, came.",
    "{Ivo Tarr}, known as the {Olek Brun} baker, came.",
    "{Ivo Tarr}, a name {Olek Brun} gave, left.",
    "{Mr. Tarr}, known as {Mrs. Brun}, came.",
  ])
    t.equal(groupsIn(text), "0 1", text);
  const shared = groupsIn('{Ivo Tarr} (the "{Seller}") signed. {Olek Brun} (the "{Seller}") signed.');
  t.equal(shared, "0 13 2", "a name that two are given joins neither");
});

t.test("an office stays with whoever the network gives it to", async (t) => {
  const text = "{Ivo Tarr} was {Bishop of Harby}. {He} left. {Olek Brun} was {Bishop of Orla}. {He} sang.";
  t.equal(groupsIn(text, { 1: 0, 2: 1, 4: 3, 5: 4 }), "012 345");
  const served = "{Ivo Tarr} served as {Chief Whip}. {He} left. {Olek Brun} served as {Chief Whip}.";
  t.equal(groupsIn(served, { 1: 0, 2: 1, 4: 3 }), "012 34");
  const holders = "{President Tarr} came. {The President} sang. {President Brun} came. {The President} left.";
  t.equal(groupsIn(holders, { 1: 0, 3: 2 }), "01 23");
});

t.test("a title with its article and its place is one person's name", async (t) => {
  const text = "{The Duke of Harby} came. {The Duke of Orla} sang. {The Duke of Harby} left.";
  t.equal(groupsIn(text, { 1: 0, 2: 1 }), "02 1");
});

t.test("a title is a surname where somebody bears it as one", async (t) => {
  t.equal(groupsIn("{Anna Bishop} came. {Bishop} sang. {She} left.", { 1: 0, 2: 1 }), "012");
  t.equal(groupsIn("{Anna King} came. {King} sang. {She} left.", { 1: 0, 2: 1 }), "012");
});

t.test("a relative is not the person whose relative he is", async (t) => {
  const draft = taggedDraftOf("{Ivo Anton Tarr} came. {Tarr} met {his father}, {Ivo}.", classes);
  const [whole, surname, father, given] = draft.spans;
  draft.spans = [whole, surname, father, { ...father, end: father.start, head: father.start }, given];
  for (const [i, [index, entity]] of [
    [0, 0],
    [0, 0],
    [2, 1],
    [1, 0],
    [2, 1],
  ].entries())
    Object.assign(draft.spans[i], { entity, antecedents: [{ index, probability: 1 }] });
  const found = peopleRules()
    .revise(draft)
    .spans.map(({ entity }) => entity);
  t.strictSame(
    found.map((entity) => found.indexOf(entity)),
    [0, 0, 2, 0, 2],
  );
});

t.test("a later name does not bring an object to the subject of its verb", async (t) => {
  t.equal(groupsIn("{Ivo Tarr} thanked {him}. {Tarr} left.", { 1: 0, 2: 1 }), "02 1");
});

t.test("a name is read whole", async (t) => {
  for (const text of [
    '{Ivo Anton "Zeph" Tarr} came. {Tarr} sang.',
    "{Anna (Brun) Tarr} came. {Tarr} sang.",
    "{Ivo d'Orla} came. {D'Orla} sang.",
    "{Prime Minister Ivo Tarr} came. {Prime Minister Tarr} sang.",
  ])
    t.equal(groupsIn(text, { 1: 0 }), "01", text);
  t.equal(groupsIn("{Han Min-su} ruled. {Han Min-ho} sang.", { 1: 0 }), "0 1");
  t.equal(groupsIn("We met {Ivo} {Tarr}. {Tarr} sang.", { 2: 1 }), "02", "the network's two halves become one mention");
  t.equal(groupsIn("We gave {Ivo} {Anna}."), "0 1");
});

t.test("a particle that opens a name is a given name, unless the other name has it too", async (t) => {
  for (const name of ["Al Tarr", "Van Tarr", "Du Tarr"]) t.equal(kinOf(name, "Ivo Tarr"), "other given", name);
  t.equal(kinOf("Al", "Al Tarr"), "given");
  t.equal(kinOf("Van Tarr", "Ivo van Tarr"), "surname");
  t.equal(kinOf("Ivo del Tarr", "Del Tarr"), "surname");
  t.equal(kinOf("Mr. van Tarr", "Van Tarr"), "same");
  t.equal(groupsIn("{Al Tarr} came. {Ivo Tarr} sang. {Al Tarr} left.", { 1: 0, 2: 1 }), "02 1");
});

t.test("an office or an accent makes no other name", async (t) => {
  t.equal(kinOf("Deputy Prime Minister Tarr", "Ivo Tarr"), "titled surname");
  t.equal(kinOf("Prime Minister", "Foreign Minister"), "none");
  t.equal(kinOf("Anthony Head", "Anthony"), "given");
  t.equal(kinOf("Ivo Tárr", "Ivo Tarr"), "same");
  t.equal(kinOf("Olaf II Haakon", "Olaf II"), "same");
  t.equal(kinOf("Olaf II Haakon", "Olaf III Haakon"), "never");
});
