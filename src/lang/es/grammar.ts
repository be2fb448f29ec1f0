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

export const grammar: Grammar = {
  replace(site) {
    const { first, last, label } = site;
    if (!fit(site, ARTICLES) || /^(?:mism[oa]s?|dos|tres)$/.test(plainForm(wordAt(last, 1)))) return undefined;
    const [name, before] = [spell(label.pieces), wordAt(first, -1)];
    const fuses = /^(?:a|de)$/.test(plainForm(before)) && name.startsWith("el ");
    return fuses ? { first: before, text: `${plainForm(before)}l${name.slice(2)}` } : { text: name };
  },
  usesOf: definiteUses(/^(?:el|la|este|esta)$/),
};
