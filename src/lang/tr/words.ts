import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`ve ama veya fakat çünkü bir bu şu o ben sen biz siz onlar onun her için ile de da ne
    sonra ancak`),
  closedClasses: {
    CCONJ: "ve veya",
    DET: "bir bu şu",
    ADP: "için gibi ile kadar göre",
  },
  conjunctions: wordSet("ve"),
  quantifiers: wordSet("her hiçbir"),
  copula: "last",
};
