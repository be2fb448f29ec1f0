import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  abbreviations: {
    leading: "pvz t.y doc gerb šv žr plg kun",
    numbered: "psl str tel",
    other: "m d a g kt pan t.t mln mlrd tūkst proc val min mėn pr",
  },
};
