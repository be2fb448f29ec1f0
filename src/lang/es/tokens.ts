import { fusedForms } from "../contractions.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "lic lcdo lcda ing arq profa mtro mtra excmo excma ilmo ilma sres sras sto sta dra dña srta",
    trailing: "aprox ltda Ltda a.m p.m a.C d.C S.A S.L",
    numbered: "art arts cap tel págs",
    other: "pág núm avda ud uds dpto depto cía gral",
  },
  anywhere: {
    leading: "sr sra",
  },
  hasDottedOrdinals: false,
  hasHangingHyphens: false,
  fused: fusedForms("al:a+el del:de+el"),
};
