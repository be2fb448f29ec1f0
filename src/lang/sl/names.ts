import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "gospod gospoda gospodu gospodom",
    married: "gospa gospe gospo",
    single: "gospodična",
    nobleman: "grof",
    noblewoman: "grofica",
    uncle: "stric",
    aunt: "teta",
    male: "kralj oče brat",
    female: "kraljica mati sestra",
    either: "profesor",
  },
  courtesyTitles: wordSet("gospod gospa gospodična"),
};
