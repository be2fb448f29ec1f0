import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  anywhere: {
    leading: "ул им проф акад т.е т.к напр просп пер наб пл пос",
    numbered: "д кв корп к оф каб эт ст п пп ч гл т с тел табл",
    other: "г гг вв др тыс руб коп стр рис обл",
  },
};
