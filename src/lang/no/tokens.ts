import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    trailing: "osv",
    other: "pr mrd mill mht pst evt inkl ekskl pga ifm iht tlf adm dir anm chr",
  },
  anywhere: {
    leading: "hr f.eks bl.a dvs jf t.d m.a",
    numbered: "kl des",
  },
};
