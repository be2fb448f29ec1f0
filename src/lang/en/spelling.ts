/** Recognises English that does without its frequent words, as tables, lists and clinical notes do. */
import { TRIGRAMS } from "./trigrams.js";

/** Of the trigrams in English words, at least this share is among the frequent ones. */
const SHARE = 0.84;
/** A few loans may have accents. */
const ACCENTED = 0.05;

let frequent: ReadonlySet<string> | undefined;

/** Each run of three characters in a word, whose edges count as `_`. */
export function trigramsOf(word: string): string[] {
  return Array.from(word, (_, at) => `_${word}_`.slice(at, at + 3));
}

/** @param words In lower case, each once. */
export function isSpelledAsEnglish(words: string[]): boolean {
  if (words.filter((word) => /[^a-z']/.test(word)).length > ACCENTED * words.length) return false;
  frequent ??= new Set(TRIGRAMS.split(/\s+/));
  // The shortest are mostly units and abbreviations.
  const trigrams = words.filter((word) => word.length > 3).flatMap(trigramsOf);
  return trigrams.filter((trigram) => frequent?.has(trigram)).length > SHARE * trigrams.length;
}
