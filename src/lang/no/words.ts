import type { WordRules } from "../definition.js";
import { wordSet } from "../words.js";

export const words: Partial<WordRules> = {
  functionWords: wordSet(`en ei et ein eit den det de dei og men eller at som av med på til fra frå for i om å er
    var har hadde han hun ho jeg eg vi ikke ikkje seg`),
  closedClasses: { CCONJ: "og eller", DET: "en ei et ein eit", ADP: "av til i på med", AUX: "er var" },
  conjunctions: wordSet("og"),
  jointly: wordSet("sammen saman begge"),
  linking: wordSet("ble blir vart heter heiter"),
  roleMarkers: wordSet("som"),
  quantifiers: wordSet("ingen hver kvar"),
  relatives: wordSet("som"),
  // The treebanks mark a noun's genitive as possessive, and the models take that for a pronoun.
  possessiveNoun: /s$/,
};
