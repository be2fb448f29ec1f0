import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `sakė sako pasakė pasakiau tarė taria paklausė klausė klausia atsakė atsako sušuko šaukė
    sušnibždėjo sumurmėjo pridūrė tęsė paaiškino aiškino teigė teigia pareiškė pranešė kalbėjo
    pastebėjo pakartojo pagalvojo`,
  hasExactVerbs: true,
  introductions: "aš esu, mano vardas",
  personalWords: wordSet("aš"),
  headings: wordSet("skyrius pastaba"),
};
