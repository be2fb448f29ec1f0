import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  conjunctions: wordSet("и"),
  linking: wordSet("стал стала"),
  quantifiers: wordSet("каждый каждая"),
  relatives: wordSet("который которая которые"),
  copula: "optional",
};
