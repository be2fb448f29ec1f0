import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`el la los las un una y pero o si que de del en con por para al a es era fue su sus se no
    lo él ella cuando como muy`),
  closedClasses: { CCONJ: "y o", DET: "el la los las un una", ADP: "a de en con por para", AUX: "es era" },
  conjunctions: wordSet("y e"),
  jointly: wordSet("juntos juntas ambos ambas"),
  linking: wordSet("llama"),
  reflexives: wordSet("se"),
  roleMarkers: wordSet("como"),
  quantifiers: wordSet("cada ningún ninguna"),
  relatives: wordSet("que quien"),
};
