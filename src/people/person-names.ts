/** Takes a person's name apart, and compares two. */

import { wordSet } from "../lang/languages.js";
import type { Gender } from "../text/dialogue/persons.js";
import { titleOf } from "./titles.js";

export interface Name {
  /** The same for all spellings of the name: "Mr. Darcy" and "MR DARCY". */
  key: string;
  /** In lower case, without titles. "Mother" has none. */
  parts: string[];
  hasTitle: boolean;
  gender?: Gender;
  rank?: string;
}

export const PARTICLES = wordSet("of van von der den de da di del du la le af al bin ter ten y d' -");
const ENDEARMENTS = wordSet("the poor dear dearest old little young my good");

export function parseName(forms: string[]): Name {
  const words = forms
    .map((form) => form.toLowerCase().replace(/^@|\.$|(?<=.)-(?=.)/g, ""))
    .filter((word) => /[\p{L}\p{N}]/u.test(word));
  while (words.length > 1 && ENDEARMENTS.has(words[0])) words.shift();
  // The French M. is an initial where it is not the first word.
  const titles = words.map((word, i) => titleOf(i === 0 && word === "m" && words.length > 1 ? "monsieur" : word));
  const count = titles.includes(undefined) ? titles.indexOf(undefined) : titles.length;
  const parts = words.slice(count).filter((word, i, all) => !PARTICLES.has(word) || i === all.length - 1);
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

export function kinship(a: Name, b: Name, language: string): Kinship {
  if (a.gender && b.gender && a.gender !== b.gender) return "rival";
  const [short, long] = a.parts.length <= b.parts.length ? [a, b] : [b, a];
  if (short.parts.length === 0) return "other";
  const isSame = (one: string, other: string) => one === other || areCases(one, other, language);
  const isInitialOrSame = (one: string, other: string) =>
    isSame(one, other) || (short.parts.length > 1 && Math.min(one.length, other.length) === 1 && one[0] === other[0]);
  const shares = short.parts.some((part) => long.parts.some((other) => isSame(part, other)));
  if (shares && a.rank && b.rank && a.rank !== b.rank) return "rival";
  if (shares && fits(short.parts, long.parts, isInitialOrSame)) return "same";
  const isSurname = long.parts.length > 1 && short.parts.length === 1 && !areAkin(short.parts[0], long.parts[0]);
  if (!isSurname && fits(short.parts, long.parts, areAkin)) return "akin";
  return short.parts.length > 1 && shares ? "rival" : "other";
}

/** Whether the parts of a short name are found in a long one, in order. */
function fits(short: string[], long: string[], matches: (a: string, b: string) => boolean): boolean {
  let found = 0;
  for (const part of long) if (found < short.length && matches(short[found], part)) found++;
  return found === short.length;
}

/** Whether two words may be one name in two grammatical cases. */
function areCases(a: string, b: string, language: string): boolean {
  if (/^(?:en|es|fr|it|pt)$/.test(language)) return false;
  if (/^(?:da|de|nl|no|sv)$/.test(language)) return a === `${b}s` || b === `${a}s`;
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return shared >= Math.max(3, Math.min(a.length, b.length) - 2, Math.max(a.length, b.length) - 3);
}

/** English pet names that spelling does not lead to. Each row starts with the full name. */
const PET_NAMES = `margaret meg maggie peggy madge daisy, elizabeth beth lizzy lizzie liz betty betsy bess bessie, mary molly polly,
  catherine kate kitty cathy katie, katherine kate kitty katie, sarah sally, anne nancy nan, ann nancy, ellen nell nelly,
  helen nell nellie, eleanor nell nora, dorothy dolly dot, frances fanny, susan sue susie, rebecca becky, jane jenny,
  william bill billy, robert bob bobby, richard dick rick, john jack, james jim jimmy jamie, edward ned ted teddy,
  theodore ted teddy, henry harry hal hank, charles charlie charley chuck, thomas tom tommy, joseph joe, michael mike mick,
  anthony tony, andrew andy, david dave, nicholas nick, francis frank, lawrence larry laurie, stephen steve,
  josephine jo josie, edward ed, albert al bert, alfred al fred, isabella bella, virginia ginny, alexander sandy`;

const FULL_NAMES = new Map<string, string[]>();
const UNCUT = new Set<string>();
for (const row of PET_NAMES.split(",")) {
  const [full, ...pets] = wordSet(row);
  UNCUT.add(full);
  for (const pet of pets) FULL_NAMES.set(pet, [...(FULL_NAMES.get(pet) ?? []), full]);
}

/** Keys of which two akin parts share at least one, so that names need not be compared in all pairs. */
export function keysOf(part: string): string[] {
  return [part, ...(FULL_NAMES.get(part) ?? [])].map((name) => `${name.slice(0, 3)}-`);
}

function areAkin(a: string, b: string): boolean {
  const [short, long] = a.length <= b.length ? [a, b] : [b, a];
  if (a === b || FULL_NAMES.get(a)?.includes(b) || FULL_NAMES.get(b)?.includes(a)) return true;
  // "Sammy" is cut from "Samuel".
  const stem = short.length > 3 && !UNCUT.has(short) ? short.replace(/(?:(?<=(.))\1|(?<=.{4}))(?:ie|y)$/u, "") : short;
  const isSurname = /(?:s[oe]n|ton|ley|man)$/.test(long);
  return stem.length > 2 && long.startsWith(stem) && !isSurname;
}
