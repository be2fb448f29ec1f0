import { fusedForms } from "../contractions.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "srta dra av avda pl",
    numbered: "pàg pàgs núm cap tel",
    other: "aprox dept ed hble",
  },
  hasDottedOrdinals: false,
  hasHangingHyphens: false,
  fused: fusedForms("al:a+el als:a+els del:de+el dels:de+els pel:per+el pels:per+els"),
  elision: /^[dlmnst]['’](?=\p{L})/iu,
  enclitic: /-(?:l[aio]|l[eo]s|[mnst]e|[nv]os|us|h[io])(?!\p{L})/iuy,
};
