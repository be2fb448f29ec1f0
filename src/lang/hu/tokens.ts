import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    trailing: "stb",
    other: "kft zrt bt rt ill ld ifj özv krt kr sz vö",
  },
  anywhere: {
    leading: "pl kb ún",
  },
};
