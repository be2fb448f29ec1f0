import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`le la les un une des du de et mais ou si que qui dans sur avec pour par au aux en à est
    était sont il elle ils elles je nous vous ce cette son sa ses ne pas se`),
  closedClasses: {
    CCONJ: "et ou",
    DET: "le la les l' un une des",
    ADP: "à de d' pour avec sur chez sans",
    AUX: "est était",
  },
  conjunctions: wordSet("et"),
  jointly: wordSet("ensemble"),
  linking: wordSet("devient devint appelle"),
  reflexives: wordSet("se s'"),
  roleMarkers: wordSet("comme"),
  quantifiers: wordSet("chaque aucun aucune"),
  relatives: wordSet("qui que qu' dont où"),
  showPronoun: (form) => form.replace(/^-(?:t-)?/, ""),
};
