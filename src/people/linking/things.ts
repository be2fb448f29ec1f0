/** Reads the name of a place, an organisation or another thing, and finds the other ways to write it. */
import type { Language } from "../../lang/definition.js";
import { COMPANY_FORMS, NAME_JOINERS, nameWordsOf, THING_JOINERS } from "../../lang/names.js";
import { type Name, unaccented } from "../person-names.js";

export interface ThingSpelling extends Name {
  /** The name itself, without what writers differ in, and then what else its bearer may be called. Acronyms are in capitals. */
  variants: string[];
  hasArticle: boolean;
}

const famousName = (text: string, language: Language) =>
  nameWordsOf(language).famous.find(([name, pattern]) => name === text || pattern.test(text))?.[0];

/** The letters of "ERC", "E.R.C." or "BoE". */
function acronymOf(word: string): string | undefined {
  const letters = word.replace(/[.&]/g, "");
  return /^\p{Lu}\p{L}{0,5}\p{Lu}$/u.test(letters) ? letters.toUpperCase() : undefined;
}

const partOf = (word: string) => word.toLowerCase().replace(/[^\p{L}\p{M}\p{N}+#]/gu, "");

export function thingSpelling(written: string[], language: Language): ThingSpelling {
  const { articles } = nameWordsOf(language);
  const words = written.filter(partOf);
  const hasArticle = words.length > 1 && articles.has(partOf(words[0]));
  if (hasArticle) words.shift();
  const whole = words.map(partOf);
  while (words.length > 1 && COMPANY_FORMS.has(whole[words.length - 1])) words.pop();
  const opening = acronymOf(words[0] ?? "");
  const acronym = words.length === 1 ? opening : undefined;
  const famous = famousName(acronym ?? words.map(partOf).join(" "), language);
  const parts = famous?.split(" ") ?? words.map(partOf);
  const name = { key: parts.join(" "), parts, titles: [], hasArticle };
  if (famous || acronym) return { ...name, variants: [famous ?? (acronym as string)] };

  // The US Forest Service is also the Forest Service.
  const skipped = opening && famousName(opening, language) && parts.length > 2 ? 1 : 0;
  const own = parts.slice(skipped);
  // The Ministry of Transport is also the Transport Ministry.
  const inverted = own.length > 2 && own[1] === language.names.invertsAt ? [...own.slice(2), own[0]] : own;
  const spellings = [parts, own, inverted].map((one) => plainly(one, language));
  const acronyms = [own, whole.slice(skipped)].flatMap((one) => initialsOf(one, language));
  return { ...name, variants: [...new Set([...spellings, ...acronyms])] };
}

/** The acronyms that a name may have: "DRA" and "DORA" for the Department of Rural Affairs. */
export function initialsOf(parts: string[], language: Language): string[] {
  const { articles } = nameWordsOf(language);
  const isSmall = (part: string) =>
    NAME_JOINERS.has(part) || THING_JOINERS.has(part) || articles.has(part) || language.words.conjunctions.has(part);
  return [parts, parts.filter((part) => !isSmall(part))]
    .filter(({ length }) => length > 1)
    .map((words) => words.map(([initial]) => initial.toUpperCase()).join(""))
    .filter((letters) => !famousName(letters, language));
}

/** Without spaces, accents and "and", and in one of the language's spellings. */
function plainly(parts: string[], { names, words }: Language): string {
  const own = parts.filter((part) => !words.conjunctions.has(part));
  return unaccented(own.map(names.respell).join(""));
}
