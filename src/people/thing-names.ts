/** Reads the name of a place, a firm or another thing, and compares two. */
import type { Language } from "../lang/definition.js";
import type { Words } from "../text/dialogue/words.js";
import { areOneWord } from "./person-names.js";
import type { Profile } from "./profiles.js";

export interface ThingName {
  /** In lower case, without the little words between them. */
  parts: string[];
  /** The part that the others tell of. */
  head: string;
  /** The words in lower case that describe it, and may make it a part or a kind: "early Orla", "an Orla cheese". */
  modifiers: string[];
  isAcronym: boolean;
}

/** The classes of the little words within a name, such as "of the". */
export const JOINS = /^(?:ADP|CCONJ|DET|PART)$/;

/** How one name stands to another, from the most in common to the least. */
export const RELATIONS = [
  "same",
  "described", // Orla and early Orla
  "inflected", // Oslo and Oslos
  "initials", // UN and United Nations
  "start", // Orla and Orla Hall
  "end", // the Hall and Orla Hall, but also York and New York
  "inside", // Orla and the Bank of Orla
  "overlapping", // Orla Hall and Orla Manor
  "renumbered", // Orla 1 and Orla 2
  "rival", // Orla Hall and Gray Hall
  "unrelated",
] as const;

export type Relation = (typeof RELATIONS)[number];

/** Whether a relation speaks for one thing. */
export const isAkin = (relation: Relation) => RELATIONS.indexOf(relation) < RELATIONS.indexOf("inside");

/** A thing's name reaches further than a person's: "Gray's Inn", "the Bank of Orla", "May 1990", "the OR-13b". */
export function thingNameOf(words: Words, { start, end, span, run = { start, end } }: Profile): ThingName {
  const isPart = (at: number) =>
    /^\p{Lu}/u.test(words.form(at)) && (!words.opens(at) || words.wordClass(at) === "PROPN") && !words.isArticle(at);
  const places: number[] = [];
  for (let at = run.start; at <= run.end; at++) if (!words.isPunctuation(at)) places.push(at);
  for (const step of [-1, 1]) {
    const edge = step < 0 ? run.start : run.end;
    for (let at = edge + step; at >= start && at <= end; at += step) {
      const isAttached = at === edge + step || words.isPunctuation(at - step) || isPart(at - step);
      if (isPart(at) || (isAttached && /^\d/.test(words.form(at)))) places.push(at);
      else if (!JOINS.test(words.wordClass(at)) && !/^[-–/&]$/.test(words.form(at))) break;
    }
  }
  const { adjectiveEnding = "" } = words.language.names;
  const stemAt = (at: number) => (at < run.end ? words.form(at).replace(adjectiveEnding, "") : words.form(at));
  const forms = places.sort((a, b) => a - b).map((at) => stemAt(at).replaceAll(".", ""));
  const modifiers = words.forms
    .slice(start, Math.min(span.head + 1, end) + 1)
    .filter((_, i) => describes(words, start + i));
  return {
    parts: forms.map((form) => form.toLowerCase()),
    head: words.form(run.end).toLowerCase(),
    modifiers,
    isAcronym: forms.length === 1 && /^\p{Lu}.{0,5}\p{Lu}$/u.test(forms[0]),
  };
}

const describes = (words: Words, at: number) =>
  words.isLowerCase(at) && !words.isArticle(at) && !/^(?:ADP|PART|PROPN)$/.test(words.wordClass(at));

const isNumber = (part: string) => /\d|^[ivx]+$/.test(part);

/** The parts of one name that another lacks. */
export const extrasOf = (one: ThingName, other: ThingName, language: Language) =>
  one.parts.filter((part) => !other.parts.some((twin) => areOneWord(part, twin, language)));

export function relationOf(one: ThingName, other: ThingName, language: Language): Relation {
  if (one === other) return "same";
  const [short, long] = one.parts.length <= other.parts.length ? [one, other] : [other, one];
  if (abbreviates(short, long)) return "initials";
  const isAlike = (a: string, b: string) => areOneWord(a, b, language);
  const extras = extrasOf(short, long, language);
  if (extras.length === short.parts.length) return "unrelated";
  if (extras.some(isNumber) && extrasOf(long, short, language).some(isNumber)) return "renumbered";
  if (extras.length > 0) return short.head === long.head ? "rival" : "overlapping";
  if (short.parts.length === long.parts.length)
    return short.modifiers.join() === long.modifiers.join() ? "inflected" : "described";
  if (isAlike(short.parts[0], long.parts[0])) return "start";
  return short.parts.some((part) => isAlike(part, long.head)) ? "end" : "inside";
}

/** Looser than the rule for acronyms, since this is only a clue. */
function abbreviates({ isAcronym, parts: [letters] }: ThingName, { parts }: ThingName): boolean {
  if (!isAcronym || parts.length < 2) return false;
  return 2 * parts.filter((part) => letters.includes(part[0])).length > Math.max(parts.length, letters.length);
}
