import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`o a os as um uma e mas ou se que de do da dos das em no na com por para ao é era foi seu
    sua não ele ela`),
  conjunctions: wordSet("e"),
  reflexives: wordSet("se"),
  roleMarkers: wordSet("como"),
  quantifiers: wordSet("cada"),
  relatives: wordSet("que"),
};
