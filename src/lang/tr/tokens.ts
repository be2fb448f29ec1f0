import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "doç yrd av sn bkz örn uzm org alb müh",
    numbered: "sf tel",
    other: "vb vd cad sok mah apt şti yy bl",
  },
};
