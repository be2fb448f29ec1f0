import type { NameRules } from "../definition.js";
import { differByGenitive } from "../germanic.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "herr herrn",
    married: "frau",
    single: "fräulein frl",
    nobleman: "graf",
    noblewoman: "gräfin baronin",
    uncle: "onkel",
    aunt: "tante",
    male: "könig prinz vater bruder",
    female: "königin prinzessin mutter schwester",
    either: "doktor",
  },
  sovereigns: wordSet("könig königin"),
  isKnownAbroad: true,
  courtesyTitles: wordSet("herr herrn frau"),
  selves: wordSet("majestät hoheit durchlaucht exzellenz gnaden heiligkeit eminenz"),
  ordinals: "erste zweite dritte vierte fünfte sechste siebte achte neunte zehnte elfte zwölfte",
  articles: wordSet("der die das dem den"),
  capitalisesAll: true,
  areCases: differByGenitive,
  adjectiveEnding: /(?<=.{3})e[mnrs]?$/,
  renaming: /^(?:(?:auch |besser )?(?:genannt|bekannt als)|alias|geb\.|geborener?|geboren als|eigentlich|bürgerlich)$/,
};
