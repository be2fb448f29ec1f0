import { Random } from "../../dist/src/core/random.js";
import { conllu, HEADER, sampleCorpus } from "./corpora.js";

/** A file of one sentence whose words have these values in MISC. */
export function withMisc(values, header = HEADER) {
  const words = values.map((misc, at) => `w${at + 1}/${at && 1}/${misc}`).join(" ");
  return conllu("# newdoc", ...(header ? [header] : []), words).replace("0\tdep", "0\troot");
}

const withBrackets = (...values) => withMisc(values.map((value) => (value ? `Entity=${value}` : "")));
const withLink = (link, ...more) => withMisc(["Entity=(e1)", "Entity=(e2)", `Entity=(e3)|${link}`, ...more]);

/** For each error of the UD validator, a file that has it alone, and the line on which we report it. */
export const FAULTS = {
  "global-entity-mismatch": [6, withBrackets("(e1)") + withMisc(["Entity=(e2)"], "# global.Entity = eid-etype-head")],
  "spurious-global-entity": [2, withMisc(["Entity=(e1-person)"], "# global.Entity = eid-etype")],
  "entity-without-global-entity": [2, withMisc(["Entity=(e1)"], "")],
  "entity-mwt": [3, withBrackets("", "").replace("\n1\t", `\n1-2\tw${"\t_".repeat(7)}\tEntity=(e1)$&`)],
  "multiple-entity-statements": [3, withMisc(["Entity=(e1)|Entity=(e2)"])],
  "multiple-bridge-statements": [5, withLink("Bridge=e1<e3|Bridge=e2<e3")],
  "multiple-splitante-statements": [5, withLink("SplitAnte=e1<e3,e2<e3|SplitAnte=e1<e3")],
  "bridge-without-entity": [6, withLink("A=1", "Bridge=e1<e3")],
  "splitante-without-entity": [6, withLink("A=1", "SplitAnte=e1<e3,e2<e3")],
  "spurious-entity-statement": [3, withBrackets("(e1)(e2", "e2)")],
  "too-many-entity-attributes": [3, withBrackets("(e1-person-1-a-b)")],
  "spurious-entity-id": [3, withBrackets("(e1[1/1])")],
  "misplaced-mention-part": [3, withBrackets("(e1[2/2])")],
  "mention-attribute-mismatch": [5, withBrackets("(e1[1/2]--1)", "", "(e1[2/2]--2)")],
  "entity-across-newdoc": [7, withBrackets("(e1)") + withBrackets("(e1)")],
  "spurious-entity-type": [3, withBrackets("(e1-PER)")],
  "entity-type-mismatch": [4, withBrackets("(e1)", "(e1-person)")],
  "entity-identity-mismatch": [4, withMisc(["Entity=(e1--1--A)", "Entity=(e1--1--B)"], `${HEADER}-identity`)],
  "spurious-mention-head": [3, withBrackets("(e1--x)")],
  "mention-head-out-of-range": [3, withBrackets("(e1--3", "e1)")],
  "ill-nested-entities": [3, withBrackets("e1)")],
  "cross-sentence-mention": [3, withBrackets("(e1", "")],
  "same-span-entity-mentions": [3, withBrackets("(e1)(e2)")],
  "crossing-mentions-same-entity": [4, withBrackets("(e1[1/2])", "(e1", "(e1[2/2])e1)")],
  "spurious-bridge-statement": [5, withLink("Bridge=e1")],
  "spurious-splitante-statement": [5, withLink("SplitAnte=e1<e3:part,e2<e3")],
  "spurious-splitante-relation": [5, withLink("SplitAnte=e1<e3,e3<e3")],
  "misplaced-splitante-statement": [5, withLink("SplitAnte=e1<e2,e3<e2")],
  "repeated-splitante-relation": [5, withLink("SplitAnte=e1<e3,e1<e3")],
  "only-one-split-antecedent": [5, withLink("SplitAnte=e1<e3")],
  "split-antecedent-mismatch": [
    6,
    withLink("SplitAnte=e1<e3,e2<e3", "Entity=(e3)|SplitAnte=e1<e3,e4<e3", "Entity=(e4)"),
  ],
};

/** Seeded random documents, most with a few characters of their coreference changed. */
export function damagedFiles(count) {
  const random = new Random(3);
  const pieces = ["", "", "(", ")", "-", "1", "2", " ", "[1/2]", "[2/2]", ",", "<", "|Entity=", "person"];
  const damage = (value) => {
    const at = random.below(value.length);
    return value.slice(0, at) + pieces[random.below(pieces.length)] + value.slice(at + random.below(2));
  };
  return sampleCorpus(count)
    .split(/(?=# newdoc)/)
    .map((text) =>
      text.replace(/(?<=[\t|](Entity|Bridge|SplitAnte)=)[^|\n]+/g, (value) =>
        random.below(10) ? value : damage(value),
      ),
    );
}
