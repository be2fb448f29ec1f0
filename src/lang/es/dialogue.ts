import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `dijo dije dice decía pregunt* respond* contest* exclam* replic* grit* murmur* susurr* añad*
    agreg* repuso prosigu* continuó insisti* explic* afirm* asegur* señal* coment* declar* indic*
    interrump* pensó pensé observó repiti*`,
  introductions: "me llamo, soy",
  oaths: "por dios, dios mío",
  towards: wordSet("a al"),
  auxiliaries: wordSet("ha"),
  personalWords: wordSet("yo"),
  headings: wordSet("capítulo acto escena nota"),
  roles: wordSet("hablante entrevistador entrevistadora moderador moderadora invitado invitada cliente"),
  who: wordSet("quién"),
  about: wordSet("sobre"),
  salutations: wordSet("querido querida estimado estimada hola"),
  closings: wordSet("atentamente saludos saludo abrazo besos gracias tuyo tuya"),
  writings: wordSet("carta diario"),
  senderFields: wordSet("de"),
  hearing: wordSet("oyó oí escuchó"),
  themselves: wordSet("se"),
  thinking: wordSet("pensó piensa pensaba"),
  bylines: "(?:contad|narrad)[oa] por",
  manner: /^(?!cuando )\p{Ll}+(?:a|ie|ye)ndo(?:se|l[aeo])? /u,
};
