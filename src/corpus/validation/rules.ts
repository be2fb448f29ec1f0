import { STANDARD_HEADER } from "../../formats/conllu/header.js";

interface Advice {
  /** What the user can do. */
  remedy: string;
  /** What Repair does; left out, it leaves the place alone. */
  repair?: string;
  /** The UD validator passes a file all the same. */
  isWarning?: true;
}

const header: Advice = { remedy: `Use one header throughout, such as "${STANDARD_HEADER}".`, repair: "Header set." };
const repeated: Advice = { remedy: "Join them into one.", repair: "The first is kept." };
const misplaced: Advice = {
  remedy: "Put it on the first node of a mention of the entity after the <.",
  repair: "Moved to a mention of that entity, if it has one.",
};
const dropped = (remedy: string): Advice => ({ remedy, repair: "Dropped." });
const warning = (advice: Advice): Advice => ({ ...advice, isWarning: true });

/** The coreference checks, under the names that the UD validator gives them. */
const RULES = {
  "global-entity-mismatch": header,
  "spurious-global-entity": header,
  "entity-without-global-entity": header,
  "entity-mwt": dropped("Move it to the token's words."),
  "multiple-entity-statements": repeated,
  "multiple-bridge-statements": repeated,
  "multiple-splitante-statements": repeated,
  "bridge-without-entity": misplaced,
  "splitante-without-entity": misplaced,
  "spurious-entity-statement": {
    remedy: "Write closing brackets, then opening ones, with one-node mentions last if any opens and else first.",
    repair: "Rewritten from the brackets that could be read.",
  },
  "too-many-entity-attributes": {
    remedy: "Give only the fields of global.Entity, and in a closing bracket only the id. Write a hyphen as %2D.",
    repair: "Rewritten, if its brackets pair up.",
  },
  "spurious-entity-id": {
    remedy: 'Write it as "e1", or as "e1[1/2]" in a mention of several parts.',
    repair: "Rewritten, if its parts are all there.",
  },
  "misplaced-mention-part": dropped("Number the parts in order, from 1."),
  "mention-attribute-mismatch": { remedy: "Repeat the same fields in each part.", repair: "Made the same." },
  "entity-across-newdoc": { remedy: "Give it an id of its own.", repair: "Renamed." },
  "spurious-entity-type": { remedy: 'Use a CorefUD type such as "person", or none.', repair: "Replaced." },
  "entity-type-mismatch": { remedy: "Give all its mentions one type.", repair: "The first type holds." },
  "entity-identity-mismatch": { remedy: "Give all its mentions one identity.", repair: "The first identity holds." },
  "spurious-mention-head": { remedy: "Count the mention's nodes from 1.", repair: "The first node is the head." },
  "mention-head-out-of-range": { remedy: "Count the mention's nodes from 1.", repair: "The first node is the head." },
  "ill-nested-entities": dropped("Open it in this sentence, or remove the bracket."),
  "ill-nested-entities-warning": warning({ remedy: "Check that they are meant to cross." }),
  "cross-sentence-mention": dropped("Close it in this sentence."),
  "same-span-entity-mentions": { remedy: "Keep one of them.", repair: "One is kept." },
  "crossing-mentions-same-entity": { remedy: "Merge them, or nest one in the other.", repair: "Merged." },
  "spurious-bridge-statement": dropped('Write it as "Bridge=e1<e5:subset,e2<e5".'),
  "spurious-bridge-relation": warning(dropped("Remove it.")),
  "misplaced-bridge-statement": warning(misplaced),
  "repeated-bridge-relation": warning(dropped("Remove it.")),
  "bridge-relation-mismatch": warning({ remedy: "Give both the same relation." }),
  "spurious-splitante-statement": dropped('Write it as "SplitAnte=e1<e5,e2<e5".'),
  "spurious-splitante-relation": dropped("Remove it."),
  "misplaced-splitante-statement": misplaced,
  "repeated-splitante-relation": dropped("Remove it."),
  "only-one-split-antecedent": { remedy: "Name the others, or remove it.", repair: "Dropped, unless others follow." },
  "split-antecedent-mismatch": { remedy: "State them once.", repair: "Joined at the first place." },
} satisfies Record<string, Advice>;

export type Rule = keyof typeof RULES;

export function adviceOn(rule: Rule): Advice {
  return RULES[rule];
}

/** Hears of a fault. `row` counts a sentence's lines from 0, comments included; left out, it is the present one. */
export type ReportFault = (rule: Rule, cause: string, row?: number) => void;

export const ENTITY_TYPES: ReadonlySet<string> = new Set(
  "person place organization animal plant object substance time number abstract event other".split(" "),
);

/** What is wrong with the fields of a `global.Entity`, if anything. */
export function headerFault(text: string): string | undefined {
  const fields = text.split("-");
  if (!fields.every((name) => /^[a-z]+$/.test(name))) return "has names other than lower-case letters";
  if (fields.slice(0, 3).join("-") !== "eid-etype-head") return "does not start with eid-etype-head";
  if (fields.lastIndexOf("other") > 3) return "does not have other in the fourth place";
  return new Set(fields).size < fields.length ? "names a field twice" : undefined;
}
