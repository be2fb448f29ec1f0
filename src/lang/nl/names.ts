import type { NameRules } from "../definition.js";
import { differByGenitive } from "../germanic.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "meneer mijnheer heer dhr",
    married: "mevrouw mevr",
    single: "juffrouw mejuffrouw",
    uncle: "oom",
    aunt: "tante",
    male: "koning vader",
    female: "koningin moeder",
    either: "dokter",
  },
  sovereigns: wordSet("koning koningin"),
  isKnownAbroad: true,
  courtesyTitles: wordSet("meneer mevrouw"),
  selves: wordSet("majesteit hoogheid excellentie heiligheid"),
  ordinals: "eerste tweede derde vierde vijfde zesde zevende achtste negende tiende elfde twaalfde",
  articles: wordSet("de het"),
  followsNoun: true,
  capitalisesAll: true,
  hasSmallTitles: true,
  areCases: differByGenitive,
  renaming: /^(?:genaamd|bijgenaamd|(?:beter |ook )?bekend als|alias)$/,
};
