import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "pan pana panu panem panie",
    married: "pani panią",
    single: "panna panny pannę pannie panną panno",
    nobleman: "hrabia",
    noblewoman: "hrabina",
    uncle: "wuj wujek stryj",
    aunt: "ciocia ciotka",
    male: "król ojciec brat ksiądz",
    female: "królowa matka siostra babcia",
    either: "profesor",
  },
  courtesyTitles: wordSet("pan pani panna"),
};
