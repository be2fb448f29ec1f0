import { fuse, fusedForms } from "../contractions.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "eng enga engª profa profª arq srta exma ilmo ilma sto sta dra exmo",
    trailing: "aprox ltda Ltda",
    numbered: "art cap tel fl fls",
    other: "av pág dep gen cel",
  },
  hasDottedOrdinals: false,
  hasHangingHyphens: false,
  fused: fusedForms(
    "ao:a+o aos:a+os à:a+a às:a+as no:em+o na:em+a nas:em+as num:em+um numa:em+uma",
    fuse({ d: "de", pel: "por" }, { o: "o", a: "a", os: "os", as: "as" }),
    fuse({ d: "de", n: "em" }, { ele: "ele", ela: "ela", eles: "eles", elas: "elas" }),
  ),
};
