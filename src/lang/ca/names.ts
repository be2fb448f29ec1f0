import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "senyor",
    married: "senyora",
    single: "senyoreta",
    nobleman: "comte",
    noblewoman: "comtessa",
    uncle: "oncle",
    aunt: "tia tieta",
    male: "rei pare mossèn avi",
    female: "reina mare àvia",
    either: "doctora",
  },
  sovereigns: wordSet("rei reina"),
  courtesyTitles: wordSet("senyor senyora mossèn"),
  articles: wordSet("els en na"),
  followsNoun: true,
  areCases: () => false,
};
