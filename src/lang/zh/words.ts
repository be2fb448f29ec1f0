import type { WordRules } from "../definition.js";

export const words: Partial<WordRules> = {
  joinsNouns: /^和$/,
};
