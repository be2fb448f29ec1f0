import type { NameRules } from "../definition.js";
import { wordSet } from "../words.js";

export const names: Partial<NameRules> = {
  titles: {
    mister: "господин господина господину господином г-н",
    married: "госпожа госпожи госпоже госпожу госпожой г-жа",
    nobleman: "граф князь барон",
    noblewoman: "графиня княгиня княжна баронесса",
    uncle: "дядя",
    aunt: "тётя тетя",
    male: "царь король отец",
    female: "царица королева",
    either: "доктор профессор капитан генерал",
  },
  sovereigns: wordSet("царь король царица королева"),
  courtesyTitles: wordSet("господин госпожа"),
  hasSmallTitles: true,
  // An abbreviation has no cases. A patronymic and the name before it only end like a genitive.
  officeGenitive: /(?:^\p{Lu}{2,}|(?<![вч]н)а|[яиы]|ов|ой|ого) (?!\S+(?:[вч]на|[ое]вич|ьич)$)/u,
};
