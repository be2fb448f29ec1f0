import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`en et den det de og men eller at som af med på til fra for i om er var har havde han hun
    jeg vi ikke sig der da`),
  closedClasses: {
    CCONJ: "og eller",
    DET: "en et",
    ADP: "af til i på med fra",
    AUX: "er var",
  },
  conjunctions: wordSet("og"),
  linking: wordSet("blev bliver hedder hed"),
  roleMarkers: wordSet("som"),
  quantifiers: wordSet("ingen hver hvert enhver"),
  relatives: wordSet("som der hvor"),
  // The models learned from Norwegian to take a noun's genitive for a possessive pronoun.
  possessiveNoun: /s$/,
};
