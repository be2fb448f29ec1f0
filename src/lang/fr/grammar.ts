import type { Change, Grammar, Site } from "../grammar.js";
import { spell } from "../phrase.js";
import { type Articles, definiteUses, fit, isBound } from "../romance.js";
import { plainForm, wordAt } from "../words.js";
import { isImpersonal } from "./grammar-il.js";

const ARTICLES: Articles = {
  le: ["m", "le"],
  un: ["m", "le"],
  la: ["f", "la"],
  une: ["f", "la"],
  "l'": ["", "l'"],
  les: ["p", "les"],
  des: ["p", "les"],
};
const FUSED = new Map(Object.entries({ "de le": "du", "de les": "des", "à le": "au", "à les": "aux" }));
const ELIDED = /^(?:que|de|lorsque|puisque|quoique|jusque)$/;
/** With a "y" before a consonant, and the words and names whose "h" is mute. */
const VOWEL =
  /^(?:[aeiouàâäáéèêëîïíôöóœ]|y[^aeiouéè]|h(?:omm|ô[tp]|ist|abit|eure|iver|érit|ui[ls]|erb|él[eèéio]|éroï|enri|er[vmc]|ug[ou]|ubert|um|on[on]|or[atlmr]|ect|ipp|ilai|y|armo|adri))/i;
const SAYING = /^(?:di[ts]|disait|dirent|fit|reprit|répondit|\S+(?:a|èrent))$/;
const INFINITIVE = /(?:er|ir|re)$/;

/** Whether a pronoun only stresses a subject: "le Sénat, quant à lui", "Anne est elle aussi venue". */
function isEmphatic(site: Site): boolean {
  const isAdded =
    /^(?:aussi|seule?s?|non|,)$/.test(plainForm(wordAt(site.last, 1))) && !site.first.form.startsWith("-");
  return plainForm(wordAt(site.first, -2)) === "quant" || (isAdded && isBound(site));
}

export const grammar: Grammar = {
  replace(site) {
    const { first, last, uses, label, lexicon } = site;
    if (isImpersonal(site) || isEmphatic(site) || !fit(site, ARTICLES)) return undefined;
    const next = wordAt(last, 1);
    const before = wordAt(first, -1);
    if (before?.form === "-") return undefined;
    // Elsewhere "lui" is a clitic, whose noun would stand after the verb.
    const isClitic =
      lexicon.classOf(before) !== "ADP" || (lexicon.classOf(next) === "VERB" && INFINITIVE.test(plainForm(next)));
    if (uses.every(({ role }) => role === "object") && isClitic) return undefined;
    const [article, noun] = label.pieces;
    if (/^l[ea]$/.test(article.text) && noun && VOWEL.test(noun.text)) [article.text, noun.gap] = ["l'", ""];
    const name = spell(label.pieces);
    // A noun follows its verb after a quotation, as in "dit Anne", but not in a question.
    if (first.form.startsWith("-")) {
      const isAside = SAYING.test(plainForm(before)) && /^[,»"”!?…]$/.test(plainForm(wordAt(first, -2)));
      return isAside && next?.form !== "?" ? { first: before, text: `${before?.form} ${name}` } : undefined;
    }
    return join(plainForm(before), name, { first: before }) ?? { text: name };
  },
  usesOf: definiteUses(/^(?:le|la|l'|ce|cet|cette)$/),
};

/** Elides or restores the word before a name, and fuses it with an article. */
function join(before: string, name: string, change: Omit<Change, "text">): Change | undefined {
  const full = before === "s'" ? "si" : before.replace("'", "e");
  const fused = FUSED.get(`${full} ${name.split(" ")[0]}`);
  if (fused) return { ...change, text: name.replace(/^\S+/, fused) };
  const elides = ELIDED.test(full) && VOWEL.test(name);
  if (elides === before.endsWith("'")) return undefined;
  return { ...change, text: elides ? `${full.slice(0, -1)}'${name}` : `${full} ${name}` };
}
