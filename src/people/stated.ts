/** Pronouns that a text states for somebody, as in "Robin Vale (they/them)". They show what that person is called from there on. */
import type { Words } from "../text/dialogue/words.js";
import type { Story } from "./story.js";

/** In words, how far the pronouns may stand behind their person. */
const REACH = 12;

/** The mention of the person whose pronouns a mention states, if it states any. */
export function statedFor({ words, profiles }: Story, mention: number): number | undefined {
  const first = profiles[mention].wording ? undefined : startOfStated(words, profiles[mention].start);
  if (first === undefined) return undefined;
  for (let i = mention - 1; i >= 0 && first - profiles[i].end <= REACH; i--) {
    const { name, person, animacy, isPlural, end } = profiles[i];
    if (end < first && (person === "I" || (name && animacy > 0.5 && !isPlural))) return i;
  }
  return undefined;
}

/** Where the "she/her" or "he/they" around a word starts. "He/she" and "his/their" stand for anybody. */
function startOfStated(words: Words, at: number): number | undefined {
  if (words.form(at - 1) !== "/" && words.form(at + 1) !== "/") return undefined;
  const personAt = (word: number) => /^(?:he|she|they)$/.exec(words.pronoun(word)?.person ?? "")?.[0];
  if (!personAt(at)) return undefined;
  let first = at;
  while (words.form(first - 1) === "/" && personAt(first - 2)) first -= 2;
  const persons = [personAt(first)];
  for (let word = first + 2; words.form(word - 1) === "/" && personAt(word); word += 2) persons.push(personAt(word));
  const isOfAnybody = persons.includes("he") && persons.includes("she");
  return persons.length > 1 && words.pronoun(first)?.canBeSubject && !isOfAnybody ? first : undefined;
}
