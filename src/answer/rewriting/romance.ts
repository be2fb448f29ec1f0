import { plainForm, wordAt } from "../../text/lexicon.js";
import { spell } from "../naming/base-forms.js";
import { type Change, type Grammar, nounUses, type Site } from "./grammar.js";

/** An article's gender and number, and the definite article for the same. */
type Articles = Record<string, [features: string, definite: string]>;

/** Makes the label definite. False if the pronoun does not agree with it, or its verb would have to change. */
function fit({ uses, label: { kind, pieces, phrase }, first, lexicon }: Site, articles: Articles): boolean {
  const [{ person, plural, gender }] = uses;
  if (person < 3 && lexicon.classOf(wordAt(first, -1)) !== "ADP") return false;
  const form = plainForm(pieces[0].word);
  const [features, definite] = Object.hasOwn(articles, form) && pieces.length > 1 ? articles[form] : [];
  if (definite) pieces[0].text = definite;
  if (phrase?.isCoordination) return plural;
  if (features === undefined) return kind === "name" ? !plural : lexicon.classOf(pieces[0].word) === "DET";
  return features.includes("p") === plural && !(gender && features.includes(gender === "m" ? "f" : "m"));
}

/** Of a singular description with one of these articles. */
function definite(articles: RegExp): Grammar["usesOf"] {
  return ({ words }) => (articles.test(plainForm(words[0])) ? nounUses(false) : []);
}

const FRENCH: Articles = {
  le: ["m", "le"],
  un: ["m", "le"],
  la: ["f", "la"],
  une: ["f", "la"],
  "l'": ["", "l'"],
  les: ["p", "les"],
  des: ["p", "les"],
};
const IMPERSONAL =
  /^(?:ne |n' )?(?:(?:me|te|lui|nous|vous|leur|m'|t'|en) )?(?:y |fau(?:t|dr)|fall|pleu(?:t|v)|neige|s' agi|suffi|va[ul]\S* mieux|(?:semble|sembla|para[iî]|arriv|se p[eo]u)\S* qu|(?:fait|faisait|fera) (?:beau|chaud|froid|nuit|jour|bon)|(?:est|était|sera|serait) (?:pas |très |trop |donc )*(?:tard|tôt|temps|midi|minuit|\S+ heures?|une fois|(?:\S+ible|difficile|facile|important|nécessaire|vrai|clair|évident|probable|utile|interdit|rare) (?:de |d' |qu)))/;
const FUSED = new Map(Object.entries({ "de le": "du", "de les": "des", "à le": "au", "à les": "aux" }));
const ELIDED = /^(?:que|de|lorsque|puisque|quoique|jusque)$/;
const VOWEL = /^(?:[aeiouàâéèêëîïôœ]|h(?:omme|ôtel|istoire|ôpital|abit|eure|iver|ôte|éri|uile|erbe))/i;
const SAYING = /^(?:di[ts]|disait|dirent|fit|reprit|répondit|\S+(?:a|èrent))$/;

export const french: Grammar = {
  replace(site) {
    const { first, last, uses, label, lexicon } = site;
    const rest = last.sentence.words.slice(last.ord, last.ord + 8).map(plainForm);
    if (/il$/.test(plainForm(first)) && IMPERSONAL.test(`${rest.join(" ")} `)) return undefined;
    if (!fit(site, FRENCH)) return undefined;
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
    return joinFrench(plainForm(before), name, { first: before }) ?? { text: name };
  },
  usesOf: definite(/^(?:le|la|l'|ce|cet|cette)$/),
};

/** Elides or restores the word before a name, and fuses it with an article. */
function joinFrench(before: string, name: string, change: Omit<Change, "text">): Change | undefined {
  const full = before === "s'" ? "si" : before.replace("'", "e");
  const fused = FUSED.get(`${full} ${name.split(" ")[0]}`);
  if (fused) return { ...change, text: name.replace(/^\S+/, fused) };
  const elides = ELIDED.test(full) && VOWEL.test(name);
  if (elides === before.endsWith("'")) return undefined;
  return { ...change, text: elides ? `${full.slice(0, -1)}'${name}` : `${full} ${name}` };
}

const SPANISH: Articles = {
  el: ["", "el"],
  un: ["", "el"],
  la: ["f", "la"],
  una: ["f", "la"],
  los: ["mp", "los"],
  unos: ["mp", "los"],
  las: ["fp", "las"],
  unas: ["fp", "las"],
};

export const spanish: Grammar = {
  replace(site) {
    const { first, last, label } = site;
    if (!fit(site, SPANISH) || /^(?:mism[oa]s?|dos|tres)$/.test(plainForm(wordAt(last, 1)))) return undefined;
    const [name, before] = [spell(label.pieces), wordAt(first, -1)];
    const fuses = /^(?:a|de)$/.test(plainForm(before)) && name.startsWith("el ");
    return fuses ? { first: before, text: `${plainForm(before)}l${name.slice(2)}` } : { text: name };
  },
  usesOf: definite(/^(?:el|la|este|esta)$/),
};

/** Italian and Portuguese fuse most prepositions with an article, so there only a bare name follows one. */
function fusing(articles: Articles): Grammar {
  return {
    replace(site) {
      const { first, label, lexicon } = site;
      const article = plainForm(label.pieces[0].word);
      const isBare = label.kind === "name" && !Object.hasOwn(articles, article);
      if (/^u[nm]/.test(article) && !isBare) return undefined;
      const mayFuse = !isBare && ["ADP", "X"].includes(lexicon.classOf(wordAt(first, -1)));
      return fit(site, articles) && !mayFuse ? { text: spell(label.pieces) } : undefined;
    },
    usesOf: () => [],
  };
}

export const italian = fusing({
  il: ["m", "il"],
  lo: ["m", "lo"],
  la: ["f", "la"],
  i: ["mp", "i"],
  gli: ["mp", "gli"],
  le: ["fp", "le"],
});
export const portuguese = fusing({ o: ["m", "o"], a: ["f", "a"], os: ["mp", "os"], as: ["fp", "as"] });
