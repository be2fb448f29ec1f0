import type { TokenRules } from "../definition.js";

export const tokens: Partial<TokenRules> = {
  anywhere: {
    leading: "проф акад т.е т.к напр св",
    trailing: "др руб коп обл т.д т.п",
    numbered: "д кв корп к оф каб эт ст п пп ч гл т с тел табл",
    capitalised: "им См",
    other: "г гг вв тыс стр рис ул просп пер наб пл пос",
  },
};
