import { agreesInNumber, withoutGenitive } from "../germanic.js";
import { type Grammar, nounUses } from "../grammar.js";
import { type Piece, spell } from "../phrase.js";
import { opensSentence, plainForm, wordAt } from "../words.js";

/** Other nouns may double a consonant or lose a vowel before their article: "katten", "cyklen". */
const REGULAR = /(?:[^aeiouyæøåé]e|[^aeiouyæøå]{2}|[^t]er)$/;

/** "en mand" is "manden" by now. Nothing, if an adjective would change too. */
function definite(pieces: Piece[]): string | undefined {
  const article = plainForm(pieces[0].word);
  if (!/^e[nt]$/.test(article)) return spell(pieces);
  return pieces.length === 2 && REGULAR.test(pieces[1].text) ? pieces[1].text.replace(/e?$/, article) : undefined;
}

export const grammar: Grammar = {
  replace(site) {
    const { first, last, uses, label } = site;
    const [{ person, role }] = uses;
    // "sin" belongs to the subject of its own sentence.
    if (!agreesInNumber(site) || label.pieces.some(({ text }) => /^si(?:n|t|ne)$/.test(text))) return undefined;
    const isPolite = /^De(?:m|res)?$/.test(first.form) && (!opensSentence(first) || site.hasListener());
    // "mig" and "dig" are reflexives too.
    if (isPolite || (person < 3 && role === "object")) return undefined;
    if (/^(?:to|tre|andre|anden|alle|begge|der|her)$/.test(plainForm(wordAt(last, 1))) && /^de[mn]?$/i.test(first.form))
      return undefined;
    const name = label.kind === "name" ? spell(label.pieces) : definite(label.pieces);
    if (name === undefined) return undefined;
    return { text: role !== "possessive" ? name : /[sxz]$/.test(name) ? `${name}'` : `${name}s` };
  },

  usesOf: ({ words, head }) => (/e[nt]$/.test(head.form) && words.at(-1) === head ? nounUses(false) : []),

  baseForms: withoutGenitive,
};
