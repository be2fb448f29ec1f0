import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  conjunctions: wordSet("и"),
  linking: wordSet("стал стала"),
  quantifiers: wordSet("каждый каждая"),
  relatives: wordSet("который которая которые"),
  copula: "optional",
  functionWords: wordSet(`и а но или что когда если в во на с со из к о от по для при за у это этот эта был была
    были он она они я мы его её не как потом однако`),
  closedClasses: {
    CCONJ: "и или",
    ADP: "в во на с со из к о об от по для при за у до без над под перед",
    AUX: "был была были",
  },
};
