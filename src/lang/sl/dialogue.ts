import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `rekel rekla reče pravi dejal* povedal* pove vprašal* vpraša odgovoril* odgovori odvrnil*
    vzkliknil* zaklical* zavpil* zašepetal* zamrmral* dodal* dodaja nadaljeval* pojasnil* pojasnjuje
    poudaril* poudarja izjavil* ponovil* pomislil*`,
  introductions: "ime mi je, jaz sem",
  auxiliaries: wordSet("je sem so sta"),
  personalWords: wordSet("jaz"),
  headings: wordSet("poglavje dejanje prizor opomba"),
  hasReversedMarks: true,
};
