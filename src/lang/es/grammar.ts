import type { Grammar } from "../grammar.js";
import { spell } from "../phrase.js";
import { type Articles, definiteUses, fit } from "../romance.js";
import { plainForm, wordAt } from "../words.js";

const ARTICLES: Articles = {
  el: ["", "el"],
  un: ["", "el"],
  la: ["f", "la"],
  una: ["f", "la"],
  los: ["mp", "los"],
  unos: ["mp", "los"],
  las: ["fp", "las"],
  unas: ["fp", "las"],
};
/** "y" and "o" change before their own sound: "e Ignacio", "u Óscar", but "y Hierro". */
const BEFORE_OWN_SOUND = [
  ["y", /^h?[ií](?![aeo])/i, "e"],
  ["o", /^h?[oó]/i, "u"],
] as const;

export const grammar: Grammar = {
  replace(site) {
    const { first, last, label } = site;
    if (!fit(site, ARTICLES) || /^(?:mism[oa]s?|dos|tres)$/.test(plainForm(wordAt(last, 1)))) return undefined;
    const [name, before] = [spell(label.pieces), wordAt(first, -1)];
    const conjunction = BEFORE_OWN_SOUND.find(([form, sound]) => plainForm(before) === form && sound.test(name));
    if (conjunction) return { first: before, text: `${conjunction[2]} ${name}` };
    const fuses = /^(?:a|de)$/.test(plainForm(before)) && name.startsWith("el ");
    return fuses ? { first: before, text: `${plainForm(before)}l${name.slice(2)}` } : { text: name };
  },
  usesOf: definiteUses(/^(?:el|la|este|esta)$/),
};
