import type { NameRules } from "../definition.js";
import { differByGenitive } from "../germanic.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "hr",
    married: "fru",
    single: "frøken frk",
    nobleman: "greve",
    noblewoman: "grevinde",
    uncle: "onkel",
    aunt: "tante moster faster",
    male: "konge prins",
    female: "prinsesse",
  },
  sovereigns: wordSet("konge"),
  courtesyTitles: wordSet("hr fru frøken"),
  followsNoun: true,
  hasSmallTitles: true,
  areCases: differByGenitive,
};
