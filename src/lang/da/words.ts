import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  conjunctions: wordSet("og"),
  roleMarkers: wordSet("som"),
  quantifiers: wordSet("ingen hver"),
  relatives: wordSet("som"),
};
