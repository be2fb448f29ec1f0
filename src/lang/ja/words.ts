import type { WordRules } from "../definition.js";

export const words: Partial<WordRules> = {
  copula: "last",
  joinsNouns: /^(?:と|や|和|及び|および)$/,
};
