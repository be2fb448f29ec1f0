import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "senhor",
    married: "senhora",
    uncle: "tio",
    aunt: "tia",
    male: "dom",
    female: "dona",
  },
  isKnownAbroad: true,
  courtesyTitles: wordSet("senhor senhora"),
  articles: wordSet("o"),
  followsNoun: true,
  areCases: () => false,
};
