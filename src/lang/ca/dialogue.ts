import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `dir dit diu digué deia pregunt* respon* respòs contest* exclam* replic* crid* murmur* xiuxiuej*
    afeg* continu* insist* explic* afirm* assegur* coment* declar* repet* pensar pensà`,
  introductions: "em dic, sóc, soc",
  towards: wordSet("a al"),
  auxiliaries: wordSet("va vaig van ha"),
  headings: wordSet("capítol"),
};
