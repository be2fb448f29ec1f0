import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `zei zeide zegt zeg vroeg vraagt antwoord* riep roept sprak hernam vervolg* fluister* mompel*
    dacht meende herhaal* schreeuw* zucht* vertel* verklaar* aldus begon`,
  introductions: "ik ben, ik heet, mijn naam is",
  towards: wordSet("tot tegen aan"),
  afterApostrophe: wordSet("t s n k"),
  personalWords: wordSet("ik jij"),
  headings: wordSet("hoofdstuk"),
  roles: wordSet("spreker interviewer presentator gast klant"),
  who: wordSet("wie"),
  about: wordSet("over"),
  salutations: wordSet("beste lieve geachte hallo hoi"),
  closings: wordSet("groet groeten groetjes hoogachtend liefs"),
  writings: wordSet("brief dagboek"),
  senderFields: wordSet("van"),
  hearing: wordSet("hoorde hoort"),
  themselves: wordSet("zich zichzelf mezelf"),
  thinking: wordSet("dacht denkt"),
  bylines: "verteld door",
  manner: /^terwijl (?:hij|zij|ze)$/,
};
