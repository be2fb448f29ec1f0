import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `сказал* говор* спросил* ответил* отвечал* воскликнул* крикнул* прошептал* добавил* продолжал*
    заявил* подумал*`,
  introductions: "меня зовут",
  personalWords: wordSet("я ты"),
  headings: wordSet("глава действие явление примечание"),
  thinking: wordSet("подумал подумала думал думала"),
};
