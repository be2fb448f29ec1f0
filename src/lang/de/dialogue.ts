import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `sag* frag* frug antwort* erwider* entgegn* rief ruft meint* flüster* murmel* schrie schreit
    sprach spricht versetzt* bemerkt* erklärt* wiederholt* fuhr fügt* begann dacht* unterbrach
    seufzt* lacht* betont* erzählt* berichtet* bat`,
  introductions: "ich bin, ich heiße, mein name ist",
  towards: wordSet("zu zur zum"),
  afterApostrophe: wordSet("s n"),
  personalWords: wordSet("ich du"),
  headings: wordSet("kapitel akt szene aufzug auftritt hinweis betreff datum"),
  hasReversedMarks: true,
};
