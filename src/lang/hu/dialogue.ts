import type { DialogueRules } from "../definition.js";
import { wordSet } from "../words.js";

export const dialogue: Partial<DialogueRules> = {
  verbs: `mondta mondtam mondja szólt kérdez* kérdi felel* válaszol* kiált* suttog* folytat* gondol*
    magyaráz* közöl* nyilatkoz* tette jegyezte ismétel*`,
  personalWords: wordSet("én"),
  headings: wordSet("fejezet"),
  hasReversedMarks: true,
};
