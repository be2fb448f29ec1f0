import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "bay",
    female: "bayan",
    either: "sayın doç",
  },
  courtesyTitles: wordSet("bay bayan"),
  honorifics: wordSet("Bey Hanım Efendi Paşa Hoca"),
  areCases: (a, b) => a.split(/['’]/)[0] === b.split(/['’]/)[0],
};
