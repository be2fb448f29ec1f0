import type { Abbreviations, Language } from "./definition.js";
import { DEFINITIONS } from "./languages.js";
import { perLanguage } from "./per-language.js";
import { wordSet } from "./words.js";

const abbreviationsOf = perLanguage(({ tokens }) => {
  const lists = [tokens.abbreviations, ...[...DEFINITIONS.values()].map((other) => other.tokens?.anywhere)];
  const all = (kind: keyof Abbreviations) => wordSet(lists.map((list) => list?.[kind] ?? "").join(" "));
  return { leading: all("leading"), numbered: all("numbered"), capitalised: all("capitalised"), other: all("other") };
});

/** Whether an abbreviation, with its full stop, stands before what it qualifies. */
export function leadsOn(abbreviation: string, language: Language): boolean {
  const { leading, capitalised } = abbreviationsOf(language);
  const word = abbreviation.slice(0, -1);
  return leading.has(word.toLowerCase()) || capitalised.has(word);
}

/** Whether the full stop after `word` belongs to it. `before` and `after` are a few characters on either side. */
export function keepsFullStop(word: string, before: string, after: string, language: Language): boolean {
  const { leading, numbered, capitalised, other } = abbreviationsOf(language);
  const lower = word.toLowerCase();
  if (/^(?:\d+|[IVX]{2,})$/.test(word)) {
    // The number of a heading, or of an item in a list.
    if (word.length < 3 && /(?:^|\n)\s*$/.test(before) && /^ +\S/.test(after)) return true;
    if (!language.tokens.hasDottedOrdinals) return false;
    return language.tokens.isOrdinal?.(word, before, after) || /^[^\S\n]*[\p{Ll},–-]/u.test(after);
  }
  if (leading.has(lower) || other.has(lower)) return true;
  if (numbered.has(lower) && /^\s?\d/.test(after)) return true;
  if (capitalised.has(word)) return /^\s\p{Lu}/u.test(after);
  if (word === "I" && /^ \p{Lu}\./u.test(after)) return true;
  if (word === "I") return /\p{Lu}\p{L}*\.? $/u.test(before) && /^\s\p{Lu}/u.test(after);
  if (/^\p{Lu}$/u.test(word)) {
    // Initials may stand within a name: Mary (M. K.) Gray.
    const endsAside = /["“„«(](?:\p{Lu}\. )+$/u.test(before) && /^["”“»)] \p{Lu}/u.test(after);
    return endsAside || (!/[\d°]$/.test(before) && /^\s?[\p{L},]/u.test(after));
  }
  // German spaces its abbreviations out: "z. B.", "u. a."
  if (/^\p{Ll}$/u.test(word)) return /^\s?\p{L}{1,2}\./u.test(after) || /(?:^|\s)\p{L}\.\s?$/u.test(before);
  return /^\p{L}{1,4}(?:\.\p{L}{1,4})+$/u.test(word) && /(?:^|\.)\p{L}{1,2}(?:\.|$)/u.test(word);
}
