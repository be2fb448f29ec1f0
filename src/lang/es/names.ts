import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "señor sr",
    married: "señora sra",
    single: "señorita srta",
    nobleman: "conde",
    noblewoman: "condesa",
    uncle: "tío",
    aunt: "tía",
    male: "don rey padre",
    female: "doña reina madre",
  },
  sovereigns: wordSet("rey reina"),
  isKnownAbroad: true,
  courtesyTitles: wordSet("señor señora don doña"),
  selves: wordSet("majestad alteza excelencia santidad eminencia señoría"),
  articles: wordSet("el la los las"),
  followsNoun: true,
  areCases: () => false,
  renaming: /^(?:(?:también |más )?(?:llamad[oa]|apodad[oa]|conocid[oa] como)|alias)$/,
};
