import { fusedForms } from "../contractions.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "lic lcdo lcda ing arq profa mtro mtra gral excmo excma ilmo ilma sres sras sto sta ee ff rr cc jj",
    numbered: "art arts cap tel págs",
    other: "ud uds pág núm avda dra dña srta uu aa hh oo aprox dpto depto cía ltda",
  },
  anywhere: {
    leading: "sr sra",
  },
  hasDottedOrdinals: false,
  hasHangingHyphens: false,
  fused: fusedForms("al:a+el del:de+el"),
};
