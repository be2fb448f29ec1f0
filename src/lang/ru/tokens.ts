import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  anywhere: {
    leading: "ул им проф акад т.е т.к напр",
    other: "г гг вв др тыс руб коп стр рис",
  },
};
