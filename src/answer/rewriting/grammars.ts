import { dutch, norwegian } from "./dutch-norwegian.js";
import { korean, uninflected } from "./east-asian.js";
import { english } from "./english.js";
import { german } from "./german.js";
import type { Grammar } from "./grammar.js";
import { hungarian, russian } from "./inflected.js";
import { french, italian, portuguese, spanish } from "./romance.js";

/** By the codes of the lists of pronouns. */
export const GRAMMARS = new Map<string, Grammar>(
  Object.entries({
    de: german,
    en: english,
    es: spanish,
    fr: french,
    hu: hungarian,
    it: italian,
    ja: uninflected,
    ko: korean,
    nl: dutch,
    no: norwegian,
    pt: portuguese,
    ru: russian,
    zh: uninflected,
  }),
);
