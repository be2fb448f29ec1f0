import { fusedForms } from "../contractions.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    other: "ud uds pág núm avda dra dña srta",
  },
  anywhere: {
    leading: "sr sra",
  },
  hasDottedOrdinals: false,
  hasHangingHyphens: false,
  fused: fusedForms("al:a+el del:de+el"),
};
