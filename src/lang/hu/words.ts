import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`a az egy és de vagy hogy ha nem is meg volt van ez azt ezt ő már csak még mint pedig
    amely aki szerint`),
  conjunctions: wordSet("és"),
  roleMarkers: wordSet("mint"),
  quantifiers: wordSet("minden"),
  copula: "optional",
};
