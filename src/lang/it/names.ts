import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "signor",
    married: "signora",
    single: "signorina",
    uncle: "zio",
    aunt: "zia",
    female: "donna",
  },
  isKnownAbroad: true,
  courtesyTitles: wordSet("signor signora signorina"),
  selves: wordSet("maestà altezza eccellenza santità eminenza"),
  articles: wordSet("il gli"),
  followsNoun: true,
  areCases: () => false,
  renaming: /^(?:dett[oa]|soprannominat[oa]|(?:meglio )?(?:not|conosciut)[oa] come|in arte|alias)$/,
};
