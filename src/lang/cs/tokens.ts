import { isInDate } from "../dates.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "např tj tzv tzn mj resp popř ing mgr bc doc mudr judr phdr rndr sv pí ul nám gen plk",
    trailing: "atd apod",
    numbered: "č čl str odst obr r tel",
    other: "aj kol mil mld tis hod min stol spol př",
  },
  isOrdinal: isInDate,
};
