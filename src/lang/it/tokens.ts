import { fuse, fusedForms } from "../contractions.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "sig avv geom rag",
    trailing: "ecc",
    capitalised: "on On",
    other: "ing pag",
  },
  anywhere: {
    leading: "dott",
  },
  hasDottedOrdinals: false,
  hasHangingHyphens: false,
  fused: fusedForms(
    fuse(
      { a: "a", da: "da", de: "di", ne: "in", su: "su" },
      { l: "il", llo: "lo", lla: "la", "ll'": "l'", i: "i", gli: "gli", lle: "le" },
    ),
  ),
  elision: /^(?:\p{L}|un|(?:a|da|de|ne|su|que)ll|quest)['’](?=\p{L})/iu,
};
