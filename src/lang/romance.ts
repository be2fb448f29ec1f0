/** What the Romance languages share: articles that show gender and number. */

import type { Mention } from "../core/entity.js";
import { coreferentsAt, type Grammar, nounUses, type Site } from "./grammar.js";
import { spell } from "./phrase.js";
import { opensSentence, plainForm, wordAt } from "./words.js";

/** An article's gender and number, and the definite article for the same. */
export type Articles = Record<string, [features: string, definite: string]>;

/** In words, how far before a pronoun the subject of its clause is looked for. */
const CLAUSE = 15;

/** Whether a pronoun stands for the subject of its own clause, as a reflexive would: "elle est rentrée chez elle". */
export function isBound(site: Site): boolean {
  const { first, lexicon } = site;
  let verbs = 0;
  for (const word of first.sentence.words.slice(Math.max(0, first.ord - 1 - CLAUSE), first.ord - 1).reverse()) {
    const isSubject = ({ first: start }: Mention) =>
      lexicon.classOf(wordAt(start, -1)) !== "ADP" && !lexicon.isPossessive(start) && lexicon.classOf(word) !== "DET";
    if (coreferentsAt(word, site).some(isSubject)) return true;
    const tag = lexicon.classOf(word);
    if (tag === "VERB" || tag === "AUX") verbs++;
    const isOther = verbs > 0 && lexicon.usesOf(word)?.some(({ role }) => role === "subject");
    const opensClause = tag === "CCONJ" && wordAt(word, -1)?.form === ",";
    if (isOther || opensClause || tag === "SCONJ" || /^(?:qu[ei']|che|[;:])$/.test(plainForm(word))) return false;
  }
  return false;
}

/** After "uno de" or "deux d'entre", the whole has just been named. */
function isPartitive({ first, lexicon }: Site): boolean {
  const [before, part] = [wordAt(first, -1), wordAt(first, -2)];
  if (!/^(?:d[ei']|entre)$/.test(plainForm(before))) return false;
  return /^(?:PRON|NUM|DET)$/.test(lexicon.classOf(part)) || /^(?:d'|un[oae]?|mayoría)$/.test(plainForm(part));
}

/** Makes the label definite. False if the pronoun does not agree with it or must stay, or its verb would have to change. */
export function fit(site: Site, articles: Articles): boolean {
  const { uses, first, lexicon } = site;
  const { kind, pieces, phrase } = site.label;
  const [{ person, plural, gender }] = uses;
  const isGoverned = lexicon.classOf(wordAt(first, -1)) === "ADP";
  if (isGoverned ? isBound(site) || (plural && isPartitive(site)) : person < 3) return false;
  const form = plainForm(pieces[0].word);
  const [features, definite] = Object.hasOwn(articles, form) && pieces.length > 1 ? articles[form] : [];
  if (definite) pieces[0].text = definite;
  if (phrase?.isCoordination) return plural;
  if (features === undefined) return kind === "name" ? !plural : lexicon.classOf(pieces[0].word) === "DET";
  return features.includes("p") === plural && !(gender && features.includes(gender === "m" ? "f" : "m"));
}

/** Of a singular description with one of these articles. */
export function definiteUses(articles: RegExp): Grammar["usesOf"] {
  return ({ words }) => (articles.test(plainForm(words[0])) ? nounUses(false) : []);
}

/** The Italian "Lei" with a capital of its own is "you". */
function isPoliteAddress({ first }: Site): boolean {
  return first.form === "Lei" && !opensSentence(first);
}

/** Italian and Portuguese fuse most prepositions with an article, so there only a bare name follows one. */
export function fusing(articles: Articles): Grammar {
  return {
    replace(site) {
      const { first, label, lexicon } = site;
      if (isPoliteAddress(site)) return undefined;
      const article = plainForm(label.pieces[0].word);
      const isBare = label.kind === "name" && !Object.hasOwn(articles, article);
      if (/^u[nm]/.test(article) && !isBare) return undefined;
      const mayFuse = !isBare && ["ADP", "X"].includes(lexicon.classOf(wordAt(first, -1)));
      return fit(site, articles) && !mayFuse ? { text: spell(label.pieces) } : undefined;
    },
    usesOf: () => [],
  };
}
