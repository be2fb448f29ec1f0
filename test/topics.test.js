// Under a heading, a list's label or a row's first cell, and after a chat's new question, a pronoun means the new subject.
import t from "tap";
import { load } from "udcoref";
import { peopleRules } from "../dist/src/people/index.js";
import { classesOf, taggedDraftOf } from "./support/drafts.js";

const FILLER = "Rain fell on the long wet grass. ".repeat(30);
const CLASSES = classesOf({ PRON: "It", AUX: "is", CCONJ: "And", VERB: "sings rows met runs" });
const PLACE = Float32Array.of(0, 0, 1);

/**
 * The place of the first mention of the last mention's entity. The network links that pronoun to the mention at `link`.
 * Lines that start with `#` are headings.
 */
function meant(marked, link, types) {
  const draft = taggedDraftOf(marked.replace(/^#+ /gm, ""), CLASSES);
  const { document } = draft.text;
  const headings = [...marked.matchAll(/^(#+) \{(.*)\}/gm)].map(([, marks, title]) => {
    const start = document.text.indexOf(`${title}\n`);
    return { start, end: start + title.length, level: marks.length, title };
  });
  document.structure = { ...document.structure, headings };
  for (const [i, span] of draft.spans.entries()) {
    const index = i === draft.spans.length - 1 ? link : i;
    Object.assign(span, { entity: index, antecedents: [{ index, probability: 1 }] }, types && { types });
  }
  const entities = peopleRules()
    .revise(draft)
    .spans.map(({ entity }) => entity);
  return entities.indexOf(entities.at(-1));
}

t.test("a pronoun does not go back to the section before", async (t) => {
  t.equal(meant("## {Nora Vale}\n\nA cook.\n\n## {Ruth Pike}\n\n{She} rows.", 0), 1, "headings");
  t.equal(meant("{Nora Vale}\n\nA cook.\n\n{Ruth Pike}, bosun\n\n{She} rows.", 0), 1, "plain text");
  t.equal(meant("- {Nora Vale}: a cook.\n\n- {Ruth Pike}: {She} rows.", 0), 1, "labels");
  t.equal(meant("## {Harby}\n\nA port.\n\n## {Orla}\n\n{It} runs a ferry.", 0, PLACE), 1, "things");
  t.equal(
    meant("## {Nora Vale}\n\nA pupil of {Ida Roe}.\n\n## {Ruth Pike}\n\n{She} rows.", 1),
    2,
    "others named there",
  );
});

t.test("it keeps the network's link where the name cannot be meant, or need not be", async (t) => {
  t.equal(meant("## {Nora Vale}\n\nA cook.\n\n## {Tom Pike}\n\n{She} rows.", 0), 0, "another gender");
  t.equal(meant("## {Nora Vale}\n\nA cook.\n\n## {Ruth Pike}\n\nWe know {Ida Roe}. {She} rows.", 2), 2, "a nearer one");
  t.equal(meant(`## {Nora Vale}\n\nA cook.\n\n## {Ruth Pike}\n\n${FILLER}{She} rows.`, 0), 0, "far below");
  t.equal(meant(`{Nora Vale} sings. ${FILLER}\n\n{Ruth Pike}\n\n{She} rows.`, 0), 0, "a caption");
  t.equal(meant("{Nora Vale} sings.\n\n{Ruth Pike} rows.\n\n{She} rows.", 0), 0, "a sentence");
  t.equal(
    meant("## {Nora Vale}\n\nA cook.\n\n## {Ruth Pike}\n\nBeside {Pike}, a cook sings and {she} rows.", 0),
    0,
    "a topic",
  );
});

t.test("a chat's new question leaves the old topic behind, unless it speaks of that too", async (t) => {
  const after = (turns) => meant(`Ivo: Who is {Tom Vale}?\nBot: A pilot.\n${turns}\nIvo: Where is {he} now?`, 0);
  // The labels are mentions too.
  const [old, next] = [after("Ivo: Thanks.\nBot: Gladly."), after("Ivo: Who is {Paul Pike}?\nBot: A cook.")];
  t.ok(next > old, "a new name");
  t.equal(after("Ivo: Has {he} met {Paul Pike}?\nBot: Once."), old, "a pronoun beside it");
  t.equal(after("Ivo: Who is {Ruth Pike}?\nBot: A cook."), old, "another gender");
  t.equal(after("Ivo: Any news from {Paul Pike}?\nBot: None."), old, "a name that is not asked about");
  t.equal(after("Ivo: Who else?\nBot: {Paul Pike} sings."), old, "a name in the answer alone");
  t.equal(after("Ivo: Is that so, {Paul}?\nBot: Yes."), old, "a name that calls");
  t.equal(after("Ivo: Who is {Paul Pike}?\nBot: A cook.\nIvo: And {Vale}?\nBot: At sea.") < next, true, "a return");
});

t.test("the default model gives each row and each section its own name", async (t) => {
  const coref = await load({ threads: 1 });
  t.teardown(() => coref.dispose());
  const rewritten = async (text) => (await coref.rewrite(text, { format: "markdown" })).text;
  t.match(
    await rewritten("# Crew\n\n## Nora Vale\n\nShe runs the galley.\n\n## Ruth Pike\n\nShe runs the deck."),
    /Nora Vale runs the galley.*Ruth Pike runs the deck/s,
  );
  t.match(
    await rewritten("| Who | Note |\n|---|---|\n| Tom Vale | He is ashore. |\n| Paul Pike | He is on watch. |"),
    /Paul Pike is on watch/,
  );
});
