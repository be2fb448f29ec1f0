import { fusedForms } from "../contractions.js";
import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "cf",
    // The letters are those of the articles of a code: "art. L. 121-1".
    numbered: "l r d al tél art",
    capitalised: "Me Pr",
    other: "bd av apr env éd chap mm",
  },
  anywhere: {
    leading: "mme mlle",
  },
  hasDottedOrdinals: false,
  // "des" is as often an article, which only a parser can tell.
  fused: fusedForms("au:à+le aux:à+les du:de+le auquel:à+lequel duquel:de+lequel"),
  elision: /^(?:\p{L}|(?:jus|lors|puis|quoi)?qu)['’](?=\p{L})/iu,
  enclitic: /-(?:t-)?(?:ils?|elles?|on|je|tu|nous|vous|ce|moi|toi|lui|là|ci)(?!\p{L})/iuy,
};
