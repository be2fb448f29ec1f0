import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`de het een en maar of als dat die van met op uit voor bij in aan naar te is was zijn
    heeft had hij zij ze ik wij haar niet ook er toen`),
  closedClasses: { CCONJ: "en of", DET: "de het een", ADP: "van in op met aan voor naar bij uit", AUX: "is was" },
  conjunctions: wordSet("en"),
  jointly: wordSet("samen beiden allebei"),
  linking: wordSet("werd wordt heet"),
  roleMarkers: wordSet("als"),
  quantifiers: wordSet("geen elk elke iedere"),
  relatives: wordSet("die dat"),
};
