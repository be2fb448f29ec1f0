// Words that a text cites, rather than says, stay as they are.
import t from "tap";
import { rewrite } from "udcoref";
import { annotated } from "./support/annotate.js";

const editsIn = (marked) => rewrite(annotated(marked, "d", { language: "en" })).edits.length;

t.test("a pronoun in a cited wording is not replaced", async (t) => {
  t.equal(editsIn('[Tom]1 rows. Translate "[he]1 is tired" into Danish.'), 0);
  t.equal(editsIn("[Ann]1 pressed the button “Remind [her]1 later”."), 0);
  t.equal(editsIn('[Ann]1 saw the error: "We lost [her]1 file".'), 0);
});

t.test("one in a quotation, or after the cited words, is", async (t) => {
  t.equal(editsIn('[Tom]1 rows. We said "[he]1 is tired" twice.'), 1);
  t.equal(editsIn('[Ann]1 wrote "click" and then [she]1 left.'), 1);
});
