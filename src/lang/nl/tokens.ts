import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "mw",
    trailing: "enz",
    other: "drs ir mej jl resp evt incl excl zgn ing",
  },
  anywhere: {
    leading: "bijv o.a dhr mevr",
    numbered: "blz",
  },
  hasDottedOrdinals: false,
  apostropheFirst: /['’][tsnmkr](?![\p{L}'’])/uy,
};
