import { type Nominatives, subjectsOnly } from "../declined.js";

/** A man's name in -a is left, since "Petra" is also the accusative of "Peter". */
const NOMINATIVES: Nominatives = {
  m: { noun: /[^aeiou]$/, modifier: /i$/ },
  f: { noun: /a$/, modifier: /a$/ },
};
const OBLIQUE = /..(?:[oei]m|u|[oe]v|[ia]h|ega|ami)$/;

export const grammar = subjectsOnly(NOMINATIVES, OBLIQUE, /^svoja?$/);
