// A caption, a teaser, a byline or a form's field names somebody whom the pronouns around it do not mean.
import t from "tap";
import { load } from "udcoref";
import { classesOf, entitiesOf } from "./support/drafts.js";

const classes = classesOf({ DET: "A", NOUN: "man", VERB: "rows came" });

/** Whether the last mention joins the one before it, which the network is sure of. */
function isCaptured(marked) {
  const last = marked.split("{").length - 2;
  const links = { [last]: last - 1 };
  const [before, own] = marked.match(/(?<=\{)[^}]*/g).slice(-2);
  return entitiesOf(marked, { links, classes }).some((entity) => entity.endsWith(`${before} ${own}`));
}

t.test("a pronoun passes over the people of an aside", async (t) => {
  for (const aside of [
    "Read more: {Paul Pike} wins the cup",
    "WATCH | {Paul Pike} rows",
    "{Paul Pike} rows home. (Photo: Orla Press)",
    "[^a]: {Paul Pike} rows too.",
    "By {Paul Pike}",
    "“Row on.” — {Paul Pike}",
    "Reviewer: {Paul Pike}",
  ])
    t.notOk(isCaptured(`{Tom Vale} rows.\n\n${aside}\n\n{He} is tired.`), aside);
  t.notOk(isCaptured("{Tom Vale}\n{Chief Engineer}\n\n{He} rows."), "a post");
  t.notOk(isCaptured("{Tom Vale}\nPort: {Harby}\n\n{He} rows."), "a field");
});

t.test("other lines, and the aside's own pronouns, are as ever", async (t) => {
  for (const rest of [
    "{Paul Pike} rows too.\n\n{He} is tired.",
    "Patient: {Paul Pike}\n\n{He} is tired.",
    "The boat was built by {Paul Pike}.\n\n{He} is tired.",
    "A reference for {Paul Pike}\n\n{He} is tired.",
    "It rains.\n\nAuthor: {Paul Pike}\n\n{He} is tired.",
    "Photo: {Paul Pike} rows. {He} is tired.",
    "By {Paul Pike}\n\nToday {Paul Pike} rows. {He} is tired.",
  ])
    t.ok(isCaptured(`{Tom Vale} rows.\n\n${rest}`), rest);
});

t.test("somebody who opens a paragraph with an indefinite article is new", async (t) => {
  t.notOk(isCaptured("{Tom Vale} rows.\n\n{A man} came."));
  t.ok(isCaptured("{Tom Vale} rows.\n\n{A man}, he is tired."));
});

t.test("the default model does not put in the name from a picture's caption", async (t) => {
  const coref = await load({ threads: 1 });
  t.teardown(coref.dispose);
  const page = (tag) =>
    `<p>Tom Vale resigned on Sunday.<${tag}>Paul Pike speaks at a fair.</${tag}><p>He said that it was hard.`;
  const rewritten = async (tag) => (await coref.rewrite(page(tag), { format: "html" })).text;
  t.match(await rewritten("div"), "Paul Pike said");
  t.notMatch(await rewritten("figcaption"), "Paul Pike said");
});
