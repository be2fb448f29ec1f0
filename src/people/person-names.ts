/** Takes a person's name apart, and compares two. */
import type { Language } from "../lang/definition.js";
import { genderOfGivenName } from "../lang/given-names.js";
import { nameWordsOf, PERSON_PARTICLES, titleOf } from "../lang/names.js";
import type { Gender } from "../lang/pronouns.js";

export interface Name {
  /** The same for all spellings of the name: "Mr. Darcy" and "MR DARCY". */
  key: string;
  /** In lower case, without titles and number. "Mother" has none. */
  parts: string[];
  /** The small words that are no parts: the "van" of Ann van Dam, or the "the" of Olaf the Stout. */
  particles?: string[];
  titles: string[];
  gender?: Gender;
  rank?: string;
  /** What tells its bearer from namesakes: the "viii" of Henry VIII, the "2" of Speaker 2, "jr" or "old". */
  number?: string;
  /** The "hull" of Mary of Hull. */
  home?: string;
}

export const NUMBER = /^(?:\d+|(?=.)X{0,3}(?:I[XV]|V?I{0,3})|Ier|[JS]n?r|Junior|Senior)\.?$/;

/** Whether a particle may have fused with an article, which then follows it as a word of its own. */
export const isFusing = (form = "") => PERSON_PARTICLES.has(form) && /^d\p{L}$/u.test(form);

/** The "ii" of "the Second". */
export function numeralOf([article, ordinal = ""]: string[], language: Language): string | undefined {
  const { articles, ordinals } = nameWordsOf(language);
  const value = articles.has(article) && /^\p{Lu}/u.test(ordinal) ? ordinals.indexOf(ordinal.toLowerCase()) + 1 : 0;
  const units = ["", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"][value % 10];
  return "x".repeat(value / 10) + units || undefined;
}

export function parseName(forms: string[], language: Language): Name {
  // "Olaf IV of Orla", and "Olaf IV Haakon", whose number tells enough.
  const rest = forms.findIndex(
    (form, i) =>
      i > 1 && NUMBER.test(forms[i - 1]) && (PERSON_PARTICLES.has(form) || /^(?:I|[IVX]{2,})$/.test(forms[i - 1])),
  );
  if (rest > 0 && /\p{L}/u.test(forms[rest])) {
    const name = parseName(forms.slice(0, rest), language);
    const home = PERSON_PARTICLES.has(forms[rest]) && forms[rest + 1]?.toLowerCase();
    return home ? qualified(name, { home }) : name;
  }
  const isFused = (form: string, i: number) =>
    isFusing(forms[i - 1]) && /^\p{Ll}{1,3}$/u.test(form) && !PERSON_PARTICLES.has(form) && forms[i + 1];
  const spelled = forms.filter((form, i) => /[\p{L}\p{N}]/u.test(form) && !isFused(form, i));
  const words = spelled.map((form) => form.toLowerCase().replace(/^@|\.$|(?<=.)-(?=.)/g, ""));
  const ordinal = words.length > 2 ? numeralOf(spelled.slice(-2), language) : undefined;
  if (ordinal) words.splice(-2, 2, ordinal);
  const isNumbered = words.length > 1 && (ordinal || NUMBER.test(spelled[words.length - 1]));
  const number = isNumbered
    ? words
        .pop()
        ?.replace(/^([js]).+/, "$1r")
        .replace("ier", "i")
    : undefined;
  while (words.length > 1 && nameWordsOf(language).endearments.has(words[0])) words.shift();
  const office = genderOfGivenName(words[0] ?? "")
    ? -1
    : words.findLastIndex((word) => language.names.offices.has(word));
  // "Deputy Prime Minister" is one title.
  if (office > 0) words.unshift(words.splice(0, office + 1).join(" "));
  const known = words.map((word, i) => {
    // Mr. King and Dr. Bishop hold no such office.
    if (i > 0 && i === words.length - 1 && language.names.surnames.has(word) && isPolite(words[i - 1], language))
      return undefined;
    // The French M. is an initial where it is not the first word.
    const title = titleOf(i === 0 && word === "m" && words[1] ? "monsieur" : word, language);
    return title ?? (i === 0 && office >= 0 ? {} : undefined);
  });
  const titles = words.splice(0, known.includes(undefined) ? known.indexOf(undefined) : known.length);
  // A particle that opens the name may be a given name, as in "Al Gray".
  const isSmall = (word: string, i: number) =>
    nameWordsOf(language).articles.has(word) || (PERSON_PARTICLES.has(word) && i + titles.length > 0);
  const particles = words.filter(isSmall);
  const parts = words.filter((word, i) => !particles.includes(word) || i === words.length - 1);
  const { gender, rank } = known.slice(0, titles.length).find((title) => title?.gender) ?? {};
  const key = [...(rank && parts.length ? [gender, rank] : titles), ...parts, ...(number ? [number] : [])].join(" ");
  return { key, parts, particles, titles, gender, rank, number };
}

const isPolite = (word: string, language: Language) =>
  nameWordsOf(language).courtesyTitles.has(word) && titleOf(word, language)?.rank !== "noble";

/** The name of one of several namesakes. */
export function qualified(name: Name, qualifier: Pick<Name, "number" | "home">): Name {
  return { ...name, ...qualifier, key: [name.key, ...Object.values(qualifier)].join(" ") };
}

export const unaccented = (part: string) => part.normalize("NFD").replace(/[\u0300-\u036f]/g, "");

/** Whether two words of names differ at most by their accents or their case endings. */
export const areOneWord = (one: string, other: string, language: Language) =>
  one === other || unaccented(one) === unaccented(other) || language.names.areCases(one, other);

export const differ = (a?: string, b?: string) => a !== undefined && b !== undefined && a !== b;

/** What two names have in common, from the most to the least. */
export const KINSHIPS = [
  "same", // Darcy and Mr. Darcy
  "given", // John and John Carter
  "surname", // Carter and John Carter
  "titled surname", // Mr. Carter and John Carter
  "pet", // Molly and Mary Gray
  "cut", // Sam and Samuel, but also Ben and Benson
  "title", // the Captain and Captain Nemo
  "none",
  "other rank", // Mrs. March and Miss March
  "other given", // Amy March and Beth March
  "other surname", // Tom Gray and Tom Hill
  "never", // Mr. March and Mrs. March, or Henry II and Henry VIII
] as const;

export type Kinship = (typeof KINSHIPS)[number];

/** Whether a kinship speaks for one person, and whether against. */
export const isAlike = (kin: Kinship) => KINSHIPS.indexOf(kin) < KINSHIPS.indexOf("none");
export const isUnlike = (kin: Kinship) => KINSHIPS.indexOf(kin) > KINSHIPS.indexOf("none");
export const isWhole = ({ parts }: Name) => parts.length > 1;
/** Whether its given name is that of its bearer's husband: Mrs. John Hale. */
export const isHusbands = (name: Name) =>
  name.rank === "married" && isWhole(name) && genderOfGivenName(name.parts[0]) === "m";
/** A greater one tells more of its bearer. */
export const sizeOf = ({ parts, titles, number, home }: Name) =>
  2 * parts.length + Math.min(titles.length, 1) + Number(Boolean(number ?? home));

/** Beside Ann van Dam, the "Van" of "Van Dam" is no given name, nor is the "John" of "Mrs. John van Dam". */
function beside(name: Name, other: Name): Name {
  const isWife = isHusbands(name) && isWhole(other) && genderOfGivenName(other.parts[0]) === "f";
  const lacksGiven = isWife || (isWhole(name) && other.particles?.includes(name.parts[0]));
  return lacksGiven ? { ...name, parts: name.parts.slice(1) } : name;
}

export function kinship(first: Name, second: Name, language: Language): Kinship {
  const [a, b] = [beside(first, second), beside(second, first)];
  if (differ(a.gender, b.gender) || differ(a.number, b.number) || differ(a.home, b.home)) return "never";
  const [short, long] = a.parts.length <= b.parts.length ? [a, b] : [b, a];
  if (short.parts.length === 0) return short.titles.some((title) => long.titles.includes(title)) ? "title" : "none";
  const isSame = (one: string, other: string) => areOneWord(one, other, language);
  // The "M." of Ann M. Gray does not stand for the surname of Ann Mills.
  const isMiddle = (one: string, other: string) => one === short.parts.at(-1) && other !== long.parts.at(-1);
  const isInitial = (one: string, other: string) => Math.min(one.length, other.length) === 1 && one[0] === other[0];
  const isInitialOrSame = (one: string, other: string) =>
    isSame(one, other) || (isWhole(short) && isInitial(one, other) && !(one.length > 1 && isMiddle(one, other)));
  const shares = short.parts.some((part) => long.parts.some((other) => isSame(part, other)));
  const startsAlike = isInitialOrSame(short.parts[0], long.parts[0]);
  if (shares && a.rank && b.rank && a.rank !== b.rank) return "other rank";
  if (shares && fits(short.parts, long.parts, isInitialOrSame)) {
    if (short.parts.length === long.parts.length) return "same";
    if (startsAlike && isRulerBeside(short, long, language)) return "other surname";
    return startsAlike ? "given" : short.titles.length > 0 ? "titled surname" : "surname";
  }
  if (fits(short.parts.slice(1), long.parts.slice(1), isInitialOrSame)) {
    const [one, other] = [short.parts[0], long.parts[0]];
    const { fullNames } = nameWordsOf(language);
    if (fullNames.get(one)?.includes(other) || fullNames.get(other)?.includes(one)) return "pet";
    if (isFeminine(one, other) || isFeminine(other, one)) return "other given";
    if (isCut(one, other, language) || isCut(other, one, language)) return "cut";
  }
  return short.parts.length > 1 && shares ? (startsAlike ? "other surname" : "other given") : "none";
}

/** Henry VIII and King Henry are not Henry Ford, nor is Mary of Hull Mary Gray. King Olaf may be Olaf the Stout. */
function isRulerBeside(short: Name, long: Name, language: Language): boolean {
  if (isWhole(short) || (long.number ?? long.home)) return false;
  const reigns = ({ titles }: Name) => titles.some((title) => language.names.sovereigns.has(title));
  const hasSurname = !reigns(long) && !long.particles?.length;
  return short.home !== undefined || /^[ivx]/.test(short.number ?? "") || (reigns(short) && hasSurname);
}

/** Whether the parts of a short name are found in a long one, in order. */
function fits(short: string[], long: string[], matches: (a: string, b: string) => boolean): boolean {
  let found = 0;
  for (const part of long) if (found < short.length && matches(short[found], part)) found++;
  return found === short.length;
}

/** Whether an ending makes a woman's name of another: Paula, Danielle, Josephine. Ann may well be Annette. */
function isFeminine(short: string, long: string): boolean {
  const ending = long.startsWith(short) ? long.slice(short.length + Number(long[short.length] === short.at(-1))) : "";
  return short.length > 3 && /^(?:a|e|ia|in[ae]|ett[ae])$/.test(ending) && genderOfGivenName(short) !== "f";
}

/** A full given name is short only for another: Eliza for Elizabeth, but not Richard for Richardson or Gray for Grays. */
function isCut(short: string, long: string, language: Language): boolean {
  if (nameWordsOf(language).uncut.has(short) && !genderOfGivenName(long)) return false;
  return long.startsWith(stemOf(short)) && long.replace(/[aes]$/, "") !== short;
}

/** "Sammy" is cut from "Samuel". Fewer than three letters are the start of too many names. */
function stemOf(part: string): string {
  const stem = part.replace(/(?<=.{3})(?:(?<=(.))\1)?(?:ie|y)$/u, "");
  return stem.length > 2 ? stem : `${stem}.`;
}

/** Keys of which two names with something in common share at least one, so that not all pairs need be compared. */
export function keysOf({ parts, titles }: Name, language: Language): Set<string> {
  const given = parts.slice(0, 1).flatMap((part) => [part, ...(nameWordsOf(language).fullNames.get(part) ?? [])]);
  return new Set([
    ...titles,
    ...parts.map((part) => unaccented(part).slice(0, 4)),
    ...given.map((name) => `${name.slice(0, 3)}-`),
  ]);
}
