import { type Nominatives, subjectsOnly } from "../declined.js";

/** A man's name in -a is left, since "Petra" is also the accusative of "Petr". */
const NOMINATIVES: Nominatives = {
  m: { noun: /[^aáeéěioóuúůy]$/, modifier: /[ýí]$/ },
  f: { noun: /(?:[aá]|ie|^paní)$/, modifier: /(?:(?<!^[nv]aš|^moj|^tvoj)í|^moje|^jeho)$/ },
};
const OBLIQUE = /..(?:em|[ýíů]m|ovi|ou|u|[eáíý]ch|ého|ému|[aeě]mi)$/;

export const grammar = subjectsOnly(NOMINATIVES, OBLIQUE, /^sv(?:ůj|oj[eií]|[áéý])/);
