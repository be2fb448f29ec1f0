import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    male: "úr",
  },
  isKnownAbroad: true,
  articles: wordSet("az"),
};
