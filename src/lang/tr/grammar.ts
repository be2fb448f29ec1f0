/** A name takes its case after an apostrophe, in a form that follows the name's sound and not its spelling. */
import type { Grammar } from "../grammar.js";
import { spell, type WordFacts } from "../phrase.js";
import { plainForm, wordAt } from "../words.js";

/** After a consonant and after a vowel. A capital stands for the letters among which harmony chooses. */
const SUFFIXES = new Map(
  Object.entries({ onu: "I yI", ona: "A yA", onun: "In nIn", onda: "DA DA", ondan: "DAn DAn", onunla: "lA ylA" }),
);
const CHOICES: Record<string, string> = { A: "ae", I: "ıiuü", D: "dt" };
const HIGH_VOWELS: Record<string, string> = { a: "ı", ı: "ı", e: "i", i: "i", o: "u", u: "u", ö: "ü", ü: "ü" };
/** A name with one of these letters is Turkish, and so is spelled as it sounds. */
const NATIVE = /[ğışŞİ]/;
/** Loans such as "Kemal" take front vowels after a back one, and a compound such as "Köroğlu" an n. */
const IRREGULAR = /[âîû]|[aou][lt]$|oğlu$/;

function byHarmony(name: string, [afterConsonant, afterVowel]: string[]): string | undefined {
  const vowel = /[aeıioöuü](?=[^aeıioöuü]*$)/.exec(name)?.[0];
  if (!vowel || !NATIVE.test(name) || IRREGULAR.test(name)) return undefined;
  return (name.endsWith(vowel) ? afterVowel : afterConsonant)
    .replace("A", "aıou".includes(vowel) ? "a" : "e")
    .replace("I", HIGH_VOWELS[vowel])
    .replace("D", /[çfhkpsşt]$/.test(name) ? "t" : "d");
}

function formsOf(suffix: string): string[] {
  const [open] = /[AID]/.exec(suffix) ?? [];
  return open ? [...CHOICES[open]].flatMap((letter) => formsOf(suffix.replace(open, letter))) : [suffix];
}

/** The form that the text itself gives the name somewhere. */
function attested(name: string, suffixes: string[], lexicon: WordFacts): string | undefined {
  return suffixes.flatMap(formsOf).find((form) => lexicon.has(`${name}'${form}`) || lexicon.has(`${name}’${form}`));
}

export const grammar: Grammar = {
  replace({ first, last, uses, label, type, lexicon }) {
    const [pronoun, next] = [plainForm(first), wordAt(last, 1)];
    // The suffixes of a common noun cannot be told from its stem.
    if (label.kind !== "name" || label.phrase?.isCoordination || uses[0].person < 3 || uses[0].plural) return undefined;
    // These words take their vowel from the one before: "o da", "Ali de".
    if (/^(?:d[ae]|m[ıiuü](?:y?d[ıiuü]r?)?)$/.test(plainForm(next))) return undefined;
    const name = spell(label.pieces);
    // Before a noun, "o" may be "that".
    if (pronoun === "o") return /^(?:NOUN|ADJ|NUM|_)$/.test(lexicon.classOf(next)) ? undefined : { text: name };
    if (pronoun === "onun" && /^(?:için|gibi|kadar|ile)$/.test(plainForm(next))) return { text: name };
    const [word, suffixes] = [name.split(" ").at(-1) as string, SUFFIXES.get(pronoun)?.split(" ") ?? []];
    // The names of places and firms are often compounds.
    const suffix = attested(word, suffixes, lexicon) ?? (type === "person" ? byHarmony(word, suffixes) : undefined);
    return suffix === undefined ? undefined : { text: `${name}'${suffix}` };
  },

  usesOf: () => [],

  baseForms: ({ words, kind }) =>
    new Map(kind === "name" ? words.slice(-1).map((last) => [last, last.form.replace(/['’]\p{Ll}+$/u, "")]) : []),
};
