/** Finds a person's name in what a mail program or a meeting tool shows for them. */
import { isRole } from "../../lang/dialogue.js";
import { opensWithGivenName } from "../../lang/given-names.js";

/** Pronouns, a department or a warning in brackets, and the list that passed a mail on. */
export const NAME_ASIDE = /\([^()]{0,80}\)|\[[^[\]]{0,80}\]| via [^<>,;]{1,80}/g;
/** It parts a name from an employer, a room or a role. */
export const SEPARATOR = /[|｜]| [-–—@/] /;
const DEGREE = /, ?(?:Ph\.?D|M\.?D|MBA|CPA|Esq)\.?$/;

/** "Nair, Priya (Finance)" and "Priya Nair | Acme" are both Priya Nair. */
export function nameIn(shown: string): string {
  const trimmed = (text: string) => text.replace(/\s+/g, " ").replace(/^[ ,']+|(?<![ ,'])[ ,']+$/g, "");
  const bare = shown.replace(NAME_ASIDE, " ").replace(/\p{Extended_Pictographic}|\ufe0f/gu, "");
  const [before, after] = bare.split(SEPARATOR, 2).map(trimmed);
  const name = (personOf(before, after) ?? trimmed(bare)).replace(DEGREE, "") || trimmed(shown);
  const [, first, second] = /^([^,]+), (?!(?:[JS]r|Inc|Ltd|LLC)\b)([^,]+)$/.exec(name) ?? [];
  if (!first || SEPARATOR.test(name)) return name;
  // A whole name before the comma has an employer after it, unless it is a double surname before a given name.
  const isWhole = first.includes(" ") && opensWithGivenName(first) && !opensWithGivenName(second);
  return isWhole ? first : `${second} ${first}`;
}

/** Which side of a separator is the person, if that can be told. It is mostly the first. */
function personOf(before: string, after?: string): string | undefined {
  if (!after || before.split(/,? /).some(opensWithGivenName)) return before;
  const isPost = (words: string) =>
    /\d|\b(?:Corp|Inc|Ltd|LLC)\b/.test(words) || words.toLowerCase().split(" ").some(isRole);
  if (isPost(before)) return isPost(after) ? undefined : after;
  if (!opensWithGivenName(after)) return before;
  // A firm may bear a person's name.
  return before.includes(" ") ? undefined : after;
}
