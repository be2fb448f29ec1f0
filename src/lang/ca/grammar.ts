import type { Grammar } from "../grammar.js";
import { spell } from "../phrase.js";
import { type Articles, definiteUses, fit } from "../romance.js";
import { plainForm, wordAt } from "../words.js";

const ARTICLES: Articles = {
  el: ["m", "el"],
  un: ["m", "el"],
  la: ["f", "la"],
  una: ["f", "la"],
  "l'": ["", "l'"],
  els: ["mp", "els"],
  uns: ["mp", "els"],
  les: ["fp", "les"],
  unes: ["fp", "les"],
};
const FUSED = new Map(Object.entries({ a: "al", de: "del", per: "pel" }));
const VOWEL = /^h?[aeiouàèéíòóú]/i;
/** Whether a word elides before these depends on their stress or their sound: "l'illa", "la idea", "de Hegel". */
const DOUBTFUL = /^(?:h?[iu]|H)/;

export const grammar: Grammar = {
  replace(site) {
    const { first, last, label } = site;
    const isIndefinite = /^una?$/.test(plainForm(label.pieces[0].word));
    if (!fit(site, ARTICLES) || /^(?:mateix|dos$|dues$|tres$)/.test(plainForm(wordAt(last, 1)))) return undefined;
    const [article, noun] = label.pieces;
    if (isIndefinite && noun && VOWEL.test(noun.text)) {
      if (DOUBTFUL.test(noun.text)) return undefined;
      [article.text, noun.gap] = ["l'", ""];
    }
    const [name, before] = [spell(label.pieces), wordAt(first, -1)];
    const preposition = plainForm(before).replace("d'", "de");
    const fused = FUSED.get(preposition);
    if (fused && /^els? /.test(name)) return { first: before, text: fused + name.slice(2) };
    if (preposition !== "de") return { text: name };
    if (/^(?:H|[IU][aeiou])/.test(name)) return undefined;
    return { first: before, text: VOWEL.test(name) ? `d'${name}` : `de ${name}` };
  },
  usesOf: definiteUses(/^(?:el|la|l'|aquest|aquesta)$/),
};
