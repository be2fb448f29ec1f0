import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  hasHangingHyphens: false,
  writesHanAsWords: true,
};
