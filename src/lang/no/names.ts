import type { NameRules } from "../definition.js";
import { differByGenitive } from "../germanic.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "herr",
    married: "fru",
    single: "frøken frk",
    uncle: "onkel",
    aunt: "tante",
    male: "kong far",
    female: "dronning mor",
  },
  sovereigns: wordSet("kong dronning"),
  isKnownAbroad: true,
  courtesyTitles: wordSet("fru"),
  selves: wordSet("majestet høyhet eksellense hellighet"),
  followsNoun: true,
  hasSmallTitles: true,
  areCases: differByGenitive,
  renaming: /^(?:kalt|(?:bedre |også )?kjent som|født|alias)$/,
};
