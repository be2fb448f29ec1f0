import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  conjunctions: wordSet("och"),
  roleMarkers: wordSet("som"),
  quantifiers: wordSet("ingen varje"),
  relatives: wordSet("som"),
};
