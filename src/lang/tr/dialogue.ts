import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `dedi dedim der diyor diyordu demiş* söyledi söylüyor sordu sordum soruyor yanıtladı cevapladı
    bağırdı haykırdı seslendi fısıldadı mırıldandı ekledi sürdürdü açıkladı belirtti konuştu anlattı
    tekrarladı düşündü`,
  hasExactVerbs: true,
  introductions: "benim adım, adım, ismim",
  headings: wordSet("bölüm perde sahne"),
};
