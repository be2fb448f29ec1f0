import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `powiedział* mówi mówił* rzekł* odrzekł* odparł* odpowiedział* odpowiada zapytał* spytał* pyta
    pytał* zawołał* krzyknął krzyknęła szepnął szepnęła mruknął mruknęła dodał* dodaje ciągnął
    ciągnęła wyjaśnił* wyjaśnia stwierdził* oświadczył* oznajmił* zauważył* powtórzył* podkreślił*
    pomyślał*`,
  introductions: "nazywam się, mam na imię, jestem",
  towards: wordSet("do"),
  headings: wordSet("rozdział uwaga"),
  hasReversedMarks: true,
  thinking: wordSet("pomyślał pomyślała myślał myślała"),
};
