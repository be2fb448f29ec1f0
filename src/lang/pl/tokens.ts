import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "np tj tzw tzn m.in ul al inż doc hab św ks gen im ds ang łac",
    numbered: "ok godz str ust poz rys tel",
    other: "itd itp r w tys ur zm woj proc wyd",
  },
};
