/** Names are declined, so only a subject is replaced, and only by a phrase in the nominative. */

import { type Grammar, headForm, isNominativeByTag, isThirdPersonSubject, nounUses } from "../grammar.js";
import { spell } from "../phrase.js";
import { plainForm, wordAt } from "../words.js";

const OBLIQUE = /(?:n[ae]k|b[ae]n?|[brt][óő]l|r[ae]|h[oeö]z|n[áé]l|v[ae]l|(.)\1[ae]l|ért|ként|ig|[áé][tn]|[aeoö]t)$/;

export const grammar: Grammar = {
  replace(site) {
    const { first, last, uses, label } = site;
    const { pieces, phrase } = label;
    const isPlural = phrase?.isCoordination || /[aáeéioóöőuúüű]k$/.test(headForm(label));
    if (!isThirdPersonSubject(site) || (uses[0].plural ? !isPlural : phrase?.isCoordination)) return undefined;
    if (plainForm(pieces[0].word) === "egy" && pieces[1])
      pieces[0].text = /^[aáeéiíoóöőuúüű]/i.test(pieces[1].text) ? "az" : "a";
    // A possessor loses the article of what it has: "az ő autója", "Kata autója".
    const article = first === last && plainForm(wordAt(first, -1)) === "az" ? wordAt(first, -1) : undefined;
    return { first: article, text: spell(pieces) };
  },
  usesOf: ({ words, head }) => (/^az?$/.test(plainForm(words[0])) && !head.form.endsWith("k") ? nounUses(false) : []),

  baseForms({ words }) {
    const last = words[words.length - 1];
    return (isNominativeByTag(last) ?? !OBLIQUE.test(last.form)) ? new Map() : undefined;
  },
};
