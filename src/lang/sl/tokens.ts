import { isInDate } from "../dates.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "npr tj t.i oz mag doc sv gdč prim ul",
    numbered: "št str čl tel",
    other: "itd ipd idr itn stol mio mrd d.d d.o.o",
  },
  isOrdinal: isInDate,
};
