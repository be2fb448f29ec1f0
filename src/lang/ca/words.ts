import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`el la els les un una i però o si que de del en amb per al a és era va seu seva no ell
    ella quan com molt aquest aquesta`),
  closedClasses: {
    CCONJ: "i o",
    DET: "el la l' els les un una",
    ADP: "a de d' amb per sense sobre",
    AUX: "és era va",
  },
  // The personal article of "en Jordi" is spelled as a preposition.
  fixedClass: (form, next) => (form === "en" && /^\p{Lu}/u.test(next) ? "DET" : undefined),
  conjunctions: wordSet("i"),
  linking: wordSet("diu esdevé"),
  reflexives: wordSet("es s'"),
  roleMarkers: wordSet("com"),
  quantifiers: wordSet("cada cap"),
  relatives: wordSet("que qui on"),
};
