import type { Change, Grammar } from "../grammar.js";
import { spell } from "../phrase.js";
import { type Articles, definiteUses, fit } from "../romance.js";
import { plainForm, wordAt } from "../words.js";

const ARTICLES: Articles = {
  le: ["m", "le"],
  un: ["m", "le"],
  la: ["f", "la"],
  une: ["f", "la"],
  "l'": ["", "l'"],
  les: ["p", "les"],
  des: ["p", "les"],
};
const IMPERSONAL =
  /^(?:ne |n' )?(?:(?:me|te|lui|nous|vous|leur|m'|t'|en) )?(?:y |fau(?:t|dr)|fall|pleu(?:t|v)|neige|s' agi|suffi|sert à rien|va[ul]\S* mieux|(?:semble|sembla|para[iî]|arriv|se p[eo]u)\S* qu|(?:fait|faisait|fera) (?:beau|chaud|froid|nuit|jour|bon)|(?:est|était|sera|serait) (?:pas |très |trop |donc )*(?:tard|tôt|temps|midi|minuit|\S+ heures?|une fois|(?:\S+ible|difficile|facile|important|nécessaire|vrai|clair|évident|probable|utile|interdit|rare) (?:de |d' |qu)))/;
const FUSED = new Map(Object.entries({ "de le": "du", "de les": "des", "à le": "au", "à les": "aux" }));
const ELIDED = /^(?:que|de|lorsque|puisque|quoique|jusque)$/;
const VOWEL = /^(?:[aeiouàâéèêëîïôœ]|h(?:omme|ôtel|istoire|ôpital|abit|eure|iver|ôte|éri|uile|erbe))/i;
const SAYING = /^(?:di[ts]|disait|dirent|fit|reprit|répondit|\S+(?:a|èrent))$/;

export const grammar: Grammar = {
  replace(site) {
    const { first, last, uses, label, lexicon } = site;
    const rest = last.sentence.words.slice(last.ord, last.ord + 8).map(plainForm);
    if (/il$/.test(plainForm(first)) && IMPERSONAL.test(`${rest.join(" ")} `)) return undefined;
    if (!fit(site, ARTICLES)) return undefined;
    const before = wordAt(first, -1);
    if (before?.form === "-") return undefined;
    // Elsewhere "lui" is a clitic, whose noun would stand after the verb.
    if (uses.every(({ role }) => role === "object") && lexicon.classOf(before) !== "ADP") return undefined;
    const [article, noun] = label.pieces;
    if (/^l[ea]$/.test(article.text) && noun && VOWEL.test(noun.text)) [article.text, noun.gap] = ["l'", ""];
    const name = spell(label.pieces);
    // A noun follows its verb after a quotation, as in "dit Anne", but not in a question.
    if (first.form.startsWith("-")) {
      const isAside = SAYING.test(plainForm(before)) && /^[,»"”!?…]$/.test(plainForm(wordAt(first, -2)));
      return isAside && rest[0] !== "?" ? { first: before, text: `${before?.form} ${name}` } : undefined;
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
