/** Compares names that come from different documents, where nothing but their words can join them. */
import type { Language } from "../../lang/definition.js";
import { isAlike, kinship, type Name, parseName } from "../person-names.js";
import { initialsOf, type ThingSpelling, thingSpelling } from "./things.js";

/** One way to write a name, and how much it has been used. */
export interface Spelling extends ThingSpelling {
  language: Language;
  mentions: number;
  documents: number;
}

/** Only a person's name has titles: those of General Motors and King Street are parts like any other. */
export function nameFrom(text: string, isPerson: boolean, language: Language): ThingSpelling {
  const words = text.normalize().split(/\s+/);
  return isPerson ? { ...parseName(words, language), variants: [], hasArticle: false } : thingSpelling(words, language);
}

/** Whether a name says more than a given name or a surname does. */
export function isFull({ parts, number }: Name): boolean {
  return parts.length > 1 || number !== undefined;
}

/** Whether the words of two names bear out a document that gives them to one entity. */
export function areAkin(a: Spelling, b: Spelling): boolean {
  const isShortFor = ({ key }: Name, { parts }: Name) => initialsOf(parts, a.language).includes(key.toUpperCase());
  return isAlike(kinship(a, b, a.language)) || isShortFor(a, b) || isShortFor(b, a) || areVariants(a, b);
}

/** Whether two things' names may be one thing's although no document says so: the ERC, and the European Research Council. */
export function areVariants(a: Spelling, b: Spelling): boolean {
  return a.variants.includes(b.variants[0]) || b.variants.includes(a.variants[0]);
}

/**
 * Whether two people's names may be one person's although no document says so: Baker or T. Baker, and Tom Baker.
 * A likeness that needs a text to bear it out is not enough, as that of Paul and Paula, or of Jack and John.
 */
export function fit(a: Spelling, b: Name): boolean {
  const kin = kinship(a, b, a.language);
  const [short, long] = a.parts.length <= b.parts.length ? [a, b] : [b, a];
  if (kin === "pet") return short.parts.length > 1;
  // Henry VIII is not Henry Ford, nor is Ann Lee the same as Mary Ann Lee.
  if (short.number && !long.number && long.parts.length > short.parts.length) return false;
  const kinships = short.parts.length > 1 ? ["same", "given"] : ["same", "given", "surname", "titled surname"];
  // Petra and Peter would pass for two cases of one name.
  const isFound = (part: string) =>
    long.parts.some((other) => part === other || part === other[0] || other === part[0]);
  return kinships.includes(kin) && short.parts.every(isFound);
}

/** Whether two names have one title, perhaps cut short, or two that mean the same. */
export function shareTitle(a: Name, b: Name): boolean {
  if (a.gender !== b.gender) return false;
  if (a.rank && b.rank) return a.rank === b.rank;
  return a.titles.some((one) => b.titles.some((other) => abbreviates(one, other) || abbreviates(other, one)));
}

function abbreviates(short: string, long: string): boolean {
  let found = 0;
  for (const letter of long) if (letter === short[found]) found++;
  return short[0] === long[0] && found === short.length;
}
