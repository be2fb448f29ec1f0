import { type Nominatives, subjectsOnly } from "../declined.js";

/** A man's name in -a is left, since "Jana" is also the accusative of "Jan". */
const NOMINATIVES: Nominatives = {
  m: { noun: /(?:[^aąeęioóuy]|(?:[cs]|dz)ki)$/, modifier: /[yi]$/ },
  f: { noun: /(?:a|^pani)$/, modifier: /^(?:jej|jego)$/ },
};
const OBLIQUE = /..(?:[eoyi]m|owi|[ąęu]|[ayi]ch|ów|ego|emu|ami|iej)$/;

export const grammar = subjectsOnly(NOMINATIVES, OBLIQUE, /^sw(?:ój|oj[ae]|[ae])$/);
