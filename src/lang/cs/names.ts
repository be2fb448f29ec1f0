import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "pan pana panu panem pane",
    married: "paní",
    single: "slečna slečny slečnu slečně slečnou slečno",
    nobleman: "hrabě",
    noblewoman: "hraběnka",
    uncle: "strýc strýček",
    aunt: "teta",
    male: "král otec bratr",
    female: "královna matka sestra babička doktorka",
    either: "profesor ing mudr",
  },
  sovereigns: wordSet("král královna"),
  courtesyTitles: wordSet("pan paní slečna"),
};
