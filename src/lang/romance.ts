/** What the Romance languages share: articles that show gender and number. */

import { type Grammar, nounUses, type Site } from "./grammar.js";
import { spell } from "./phrase.js";
import { opensSentence, plainForm, wordAt } from "./words.js";

/** An article's gender and number, and the definite article for the same. */
export type Articles = Record<string, [features: string, definite: string]>;

/** Makes the label definite. False if the pronoun does not agree with it, or its verb would have to change. */
export function fit({ uses, label: { kind, pieces, phrase }, first, lexicon }: Site, articles: Articles): boolean {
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
