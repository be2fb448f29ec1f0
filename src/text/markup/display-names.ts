/** Finds a person's name in what a mail program or a meeting tool shows for them. */
import { genderOfGivenName } from "../../lang/given-names.js";

/** Pronouns, a department or a warning in brackets, and the list that passed a mail on. */
export const NAME_ASIDE = /\([^()]{0,80}\)|\[[^[\]]{0,80}\]| via [^<>,;]{1,80}/g;
/** What follows it is an employer or an office. */
const SEPARATOR = /[|｜]| [-–—@/] /;
const DEGREE = /, ?(?:Ph\.?D|M\.?D|MBA|CPA|Esq)\.?$/;

/** "Nair, Priya (Finance)" and "Priya Nair | Acme" are both Priya Nair. */
export function nameIn(shown: string): string {
  const trimmed = (text: string) => text.replace(/\s+/g, " ").replace(/^[ ,']+|(?<![ ,'])[ ,']+$/g, "");
  const [named] = shown
    .replace(NAME_ASIDE, " ")
    .replace(/\p{Extended_Pictographic}|\ufe0f/gu, "")
    .split(SEPARATOR, 1);
  const name = trimmed(named).replace(DEGREE, "") || trimmed(shown);
  const [, first, second] = /^([^,]+), (?!(?:[JS]r|Inc|Ltd|LLC)\b)([^,]+)$/.exec(name) ?? [];
  if (!first) return name;
  // A whole name before the comma has an employer after it, unless it is a double surname before a given name.
  const isWhole = first.includes(" ") && isGiven(first) && !isGiven(second);
  return isWhole ? first : `${second} ${first}`;
}

const isGiven = (words: string) => Boolean(genderOfGivenName(words.split(" ")[0].toLowerCase()));
