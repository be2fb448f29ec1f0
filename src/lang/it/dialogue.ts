import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `disse dissi dice diceva chies* chiede domand* rispos* risponde esclam* grid* mormor* sussurr*
    aggiuns* aggiunge soggiuns* continuò ripres* replic* spieg* pensò osservò ripet* detto dichiar*`,
  introductions: "mi chiamo",
  oaths: "(?:mio|oh) dio, dio mio",
  towards: wordSet("a al ad"),
  auxiliaries: wordSet("ha"),
  personalWords: wordSet("io"),
  headings: wordSet("capitolo atto scena"),
  roles: wordSet("intervistatore intervistatrice moderatore ospite cliente"),
  who: wordSet("chi"),
  about: wordSet("su"),
  salutations: wordSet("caro cara gentile egregio ciao"),
  closings: wordSet("saluti cordialmente abbraccio grazie tuo tua"),
  writings: wordSet("lettera diario"),
  senderFields: wordSet("da"),
  hearing: wordSet("sentì udì"),
  themselves: wordSet("si"),
  thinking: wordSet("pensò pensa pensava"),
  bylines: "(?:raccontat|narrat)[oa] da",
  manner: /^(?!quando )\p{Ll}+[ae]ndo(?:si|l[aeo])? /u,
};
