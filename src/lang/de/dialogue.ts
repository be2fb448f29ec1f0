import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `sag* frag* frug antwort* erwider* entgegn* rief ruft meint* flüster* murmel* schrie schreit
    sprach spricht versetzt* bemerkt* erklärt* wiederholt* fuhr fügt* begann dacht* unterbrach
    seufzt* lacht* betont* erzählt* berichtet* bat`,
  introductions: "ich bin, ich heiße, mein name ist",
  oaths: "(?:mein|ach|oh?|bei) gott",
  towards: wordSet("zu zur zum"),
  afterApostrophe: wordSet("s n"),
  personalWords: wordSet("ich du"),
  headings: wordSet("kapitel akt szene aufzug auftritt hinweis betreff datum"),
  hasReversedMarks: true,
  roles: wordSet("sprecher sprecherin interviewer moderator moderatorin gast kunde kundin"),
  who: wordSet("wer"),
  about: wordSet("über"),
  salutations: wordSet("liebe lieber geehrte geehrter hallo hi moin servus tag morgen abend"),
  closings: wordSet("grüße grüßen gruß hochachtungsvoll herzlich dein deine ihr ihre danke lg vg mfg"),
  writings: wordSet("brief tagebuch"),
  senderFields: wordSet("von"),
  hearing: wordSet("hörte hört"),
  themselves: wordSet("sich mich"),
  thinking: wordSet("dachte denkt überlegte"),
  bylines: "(?:erzählt|berichtet|fortgesetzt) von",
};
