import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `řekl* říká říkal* praví pravil* zeptal* ptá ptal* odpověděl* odpovídá odvětil* zvolal* vykřikl*
    křičel* zašeptal* šeptal* zamumlal* dodal* dodává pokračoval* vysvětlil* vysvětluje uvedl* uvádí
    prohlásil* sdělil* poznamenal* namítl* opakoval* pomyslel*`,
  introductions: "jmenuj[iu] se, se jmenuj[iu], já jsem",
  personalWords: wordSet("já"),
  headings: wordSet("kapitola dějství poznámka"),
  hasReversedMarks: true,
};
