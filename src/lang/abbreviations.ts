import type { Abbreviations, Language } from "./definition.js";
import { DEFINITIONS } from "./languages.js";
import { perLanguage } from "./per-language.js";
import { wordSet } from "./words.js";

const abbreviationsOf = perLanguage(({ tokens }) => {
  const lists = [tokens.abbreviations, ...[...DEFINITIONS.values()].map((other) => other.tokens?.anywhere)];
  const all = (kind: keyof Abbreviations) => wordSet(lists.map((list) => list?.[kind] ?? "").join(" "));
  return {
    leading: all("leading"),
    trailing: all("trailing"),
    numbered: all("numbered"),
    capitalised: all("capitalised"),
    other: all("other"),
  };
});

/** Spanish doubles the initials of a plural: "EE. UU.", "RR. HH." */
const DOUBLED = /^(\p{Lu})\1\. ?(\p{Lu})\2\b/u;

/** Whether a word has its capital only because it starts a sentence. */
function isOpener(word: string, { words, pronouns }: Language): boolean {
  const lower = word.toLowerCase();
  return /^[¿¡]/.test(word) || (lower !== word && (words.functionWords.has(lower) || !!pronouns.usesOf(lower)));
}

/** Whether an abbreviation, which has its full stop, ends its sentence. `previous` and `next` are its neighbours. */
export function endsSentenceAt(abbreviation: string, previous: string, next: string, language: Language): boolean {
  const { leading, trailing, capitalised } = abbreviationsOf(language);
  const word = abbreviation.slice(0, -1);
  // Its parts may be spaced out.
  const trails = [word, previous + word].some((whole) => trailing.has(whole) || DOUBLED.test(whole));
  if (trails) return /^[\p{Lu}¿¡]/u.test(next);
  // Among small letters, "CA" and "V" are not "ca." and "v."
  const isAcronym = !/\p{Ll}/u.test(word) && /\p{Ll}/u.test(next) && !word.includes(".");
  const leads = capitalised.has(word) || (leading.has(word.toLowerCase()) && !isAcronym);
  return !leads && isOpener(next, language);
}

/** Whether the full stop after `word` belongs to it. `before` and `after` are a few characters on either side. */
export function keepsFullStop(word: string, before: string, after: string, language: Language): boolean {
  const { leading, trailing, numbered, capitalised, other } = abbreviationsOf(language);
  const lower = word.toLowerCase();
  if (/^(?:\d+|[IVX]{2,})$/.test(word)) {
    // The number of a heading, or of an item in a list.
    if (word.length < 3 && /(?:^|\n)\s*$/.test(before) && /^ +\S/.test(after)) return true;
    if (!language.tokens.hasDottedOrdinals) return false;
    return language.tokens.isOrdinal?.(word, before, after) || /^[^\S\n]*[\p{Ll},–-]/u.test(after);
  }
  if (leading.has(lower) || trailing.has(lower) || other.has(lower)) return true;
  // The number of an article of law may start with letters: "art. L. 121-1".
  if (numbered.has(lower) && /^\s?(?:[DLR]O?[. ]{0,2})?\d/.test(after)) return true;
  if (capitalised.has(word)) return /^\s\p{Lu}/u.test(after) && !isOpener(after.split(/\P{L}/u)[1], language);
  if (word.length === 2 && [`${word}.${after}`, before.trimEnd().slice(-3) + word].some((pair) => DOUBLED.test(pair)))
    return true;
  if (word === "I" && /^ \p{Lu}\./u.test(after)) return true;
  if (word === "I") return /\p{Lu}\p{L}*\.? $/u.test(before) && /^\s\p{Lu}/u.test(after);
  if (/^\p{Lu}$/u.test(word)) {
    // Initials may stand within a name: Mary (M. K.) Gray.
    const endsAside = /["“„«(](?:\p{Lu}\. )+$/u.test(before) && /^["”“»)] \p{Lu}/u.test(after);
    return endsAside || (!/[\d°]$/.test(before) && /^\s?[\p{L},]/u.test(after));
  }
  // German spaces its abbreviations out: "z. B.", "u. a."
  if (/^\p{Ll}$/u.test(word)) return /^\s?\p{L}{1,2}\./u.test(after) || /(?:^|\s)\p{L}\.\s?$/u.test(before);
  return /^\p{L}{1,4}(?:\.-?\p{L}{1,4})+$/u.test(word) && /(?:^|\.)\p{L}{1,2}(?:\.|$)/u.test(word);
}
