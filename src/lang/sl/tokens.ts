import { isInDate } from "../dates.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "npr tj t.i oz mag doc sv gdč prim ul",
    trailing: "itd ipd idr itn",
    numbered: "št str čl tel",
    other: "stol mio mrd d.d d.o.o",
  },
  isOrdinal: isInDate,
};
