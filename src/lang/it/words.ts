import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`il lo la i gli le un una e ma o se che di del della in nel nella con per da al alla a è
    era sono suo sua si non lui lei`),
  conjunctions: wordSet("e"),
};
