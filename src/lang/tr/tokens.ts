import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "doç yrd sn bkz örn uzm org alb müh",
    numbered: "sf tel",
    capitalised: "Av",
    other: "vb vd cad sok mah apt şti yy bl",
  },
};
