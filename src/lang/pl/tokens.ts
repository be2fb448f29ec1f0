import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "np tj tzw tzn m.in ul al inż doc hab św ks gen ds ang łac",
    trailing: "itd itp",
    numbered: "ok godz str ust poz rys tel",
    capitalised: "im",
    other: "r w tys ur zm woj proc wyd",
  },
};
