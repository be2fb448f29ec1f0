import { type Nominatives, subjectsOnly } from "../declined.js";

/** A woman's name in -a has the same form in the instrumental. */
const NOMINATIVES: Nominatives = {
  m: { noun: /(?:[aiyu]s|uo)$/, modifier: /^(?:jo|jos)$/ },
  f: { noun: /(?:[aė]|uo)$/, modifier: /(?:i|^jo|^jos)$/ },
};
const OBLIQUE = /..(?:[ąęįųū]|[^u]o|ui|[ae]i|[oė]s|aus|ies|[oėy]je|ia|ąja|ais|ams)$/;

export const grammar = subjectsOnly(NOMINATIVES, OBLIQUE, /^savo$/);
