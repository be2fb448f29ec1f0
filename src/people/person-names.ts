/** Takes a person's name apart, and compares two. */

import type { Language } from "../lang/definition.js";
import { nameWordsOf, PERSON_PARTICLES, titleOf } from "../lang/names.js";
import type { Gender } from "../lang/pronouns.js";

export interface Name {
  /** The same for all spellings of the name: "Mr. Darcy" and "MR DARCY". */
  key: string;
  /** In lower case, without titles. "Mother" has none. */
  parts: string[];
  hasTitle: boolean;
  gender?: Gender;
  rank?: string;
}

export function parseName(forms: string[], language: Language): Name {
  const words = forms
    .map((form) => form.toLowerCase().replace(/^@|\.$|(?<=.)-(?=.)/g, ""))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  while (words.length > 1 && nameWordsOf(language).endearments.has(words[0])) words.shift();
  // The French M. is an initial where it is not the first word.
  const titles = words.map((word, i) =>
    titleOf(i === 0 && word === "m" && words.length > 1 ? "monsieur" : word, language),
  );
  const count = titles.includes(undefined) ? titles.indexOf(undefined) : titles.length;
  const parts = words.slice(count).filter((word, i, all) => !PERSON_PARTICLES.has(word) || i === all.length - 1);
  const { gender, rank } = titles.slice(0, count).find((title) => title?.gender) ?? {};
  return {
    key: [...(rank && parts.length ? [`${gender} ${rank}`] : words.slice(0, count)), ...parts].join(" "),
    parts,
    hasTitle: count > 0,
    gender,
    rank,
  };
}

/**
 * - `same`: one is the other with parts left out, as "Mr. Carter" is of "John Carter".
 * - `akin`: the same but for a short form or an ending, as with Jo and Josephine.
 * - `rival`: the names of two people, such as Mr. and Mrs. March, or Amy and Beth March.
 * - `other`: nothing in common, which a nickname may have too.
 */
export type Kinship = "same" | "akin" | "rival" | "other";

export function kinship(a: Name, b: Name, language: Language): Kinship {
  if (a.gender && b.gender && a.gender !== b.gender) return "rival";
  const [short, long] = a.parts.length <= b.parts.length ? [a, b] : [b, a];
  if (short.parts.length === 0) return "other";
  const isSame = (one: string, other: string) => one === other || language.names.areCases(one, other);
  const isInitialOrSame = (one: string, other: string) =>
    isSame(one, other) || (short.parts.length > 1 && Math.min(one.length, other.length) === 1 && one[0] === other[0]);
  const shares = short.parts.some((part) => long.parts.some((other) => isSame(part, other)));
  if (shares && a.rank && b.rank && a.rank !== b.rank) return "rival";
  if (shares && fits(short.parts, long.parts, isInitialOrSame)) return "same";
  const isAkin = (one: string, other: string) => areAkin(one, other, language);
  const isSurname = long.parts.length > 1 && short.parts.length === 1 && !isAkin(short.parts[0], long.parts[0]);
  if (!isSurname && fits(short.parts, long.parts, isAkin)) return "akin";
  return short.parts.length > 1 && shares ? "rival" : "other";
}

/** Whether the parts of a short name are found in a long one, in order. */
function fits(short: string[], long: string[], matches: (a: string, b: string) => boolean): boolean {
  let found = 0;
  for (const part of long) if (found < short.length && matches(short[found], part)) found++;
  return found === short.length;
}

/** Keys of which two akin parts share at least one, so that names need not be compared in all pairs. */
export function keysOf(part: string, language: Language): string[] {
  return [part, ...(nameWordsOf(language).fullNames.get(part) ?? [])].map((name) => `${name.slice(0, 3)}-`);
}

function areAkin(a: string, b: string, language: Language): boolean {
  const { fullNames, uncut } = nameWordsOf(language);
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (a === b || fullNames.get(a)?.includes(b) || fullNames.get(b)?.includes(a)) return true;
  // "Sammy" is cut from "Samuel".
  const stem = short.length > 3 && !uncut.has(short) ? short.replace(/(?:(?<=(.))\1|(?<=.{4}))(?:ie|y)$/u, "") : short;
  const isSurname = /(?:s[oe]n|ton|ley|man)$/.test(long);
  return stem.length > 2 && long.startsWith(stem) && !isSurname;
}
