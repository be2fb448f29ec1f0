import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `sa sier seier spurte spør spurde svar* ropte roper ropar hvisk* kviskr* muml* fortsatte
    fortsetter fortel* fortalte mente mener meiner tenkte forklar* gjentok utbrøt skrek legger
    påpek* understrek*`,
  introductions: "j?eg (?:er|heter|heiter)",
  towards: wordSet("til"),
  personalWords: wordSet("jeg eg"),
  headings: wordSet("kapittel"),
  roles: wordSet("taler intervjuer programleder gjest kunde"),
  salutations: wordSet("kjære hei"),
  closings: wordSet("hilsen helsing mvh din"),
  writings: wordSet("brev dagbok"),
  senderFields: wordSet("fra frå"),
  hearing: wordSet("hørte hører høyrde"),
  themselves: wordSet("seg meg"),
  thinking: wordSet("tenkte tenker"),
  bylines: "fortalt av",
};
