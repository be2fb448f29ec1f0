/** What the parts of speech show of a mention's clause, where no tree is at hand. */
import type { Story } from "./story.js";

/** So many mentions back is a subject looked for, since it may hold others. */
const NEAR = 8;
const BEFORE_VERB = /^(?:AUX|ADV|PART)$/;
/** What follows "her" where it is a possessive after all. */
const OWNED = /^(?:NOUN|PROPN|ADJ|NUM|VERB|X|_)$/;

/** The sure subject of the verb that a mention follows: "Ann" in "Ann had never seen her", but not in "A friend of Ann saw her". */
export function subjectBefore({ words, profiles }: Story, mention: number): number | undefined {
  const { start } = profiles[mention];
  const first = words.sentenceAt(start).start;
  if (start - 2 < first || words.wordClass(start - 1) !== "VERB") return undefined;
  let end = start - 2;
  while (end > first && BEFORE_VERB.test(words.wordClass(end))) end--;
  for (let i = Math.max(mention - NEAR, 0); i < mention; i++) {
    if (profiles[i].end !== end || profiles[i].isZero) continue;
    const at = profiles[i].start;
    const before = words.wordClass(at - 1);
    const opens = words.opens(at) || before === "SCONJ" || (before === "CCONJ" && words.isPunctuation(at - 2));
    return opens || (at === end && words.pronoun(at)?.canBeSubject) ? i : undefined;
  }
  return undefined;
}

/** Whether a pronoun of the third person is surely an object, and no reflexive. */
export function isPlainObject({ words, profiles }: Story, mention: number): boolean {
  const { start, end } = profiles[mention];
  const uses = (start === end && words.language.pronouns.usesOf(words.form(start))) || [];
  if (!uses.some(({ role }) => role === "object")) return false;
  if (uses.some(({ person, role }) => person !== 3 || role === "subject")) return false;
  const next = end + (words.wordClass(end + 1) === "ADV" || words.opens(end + 2) ? 2 : 1);
  const mayOwn = uses.some(({ role }) => role === "possessive") && !words.startsSentence(next);
  return !(mayOwn && (words.wordClass(end).endsWith("possessive") || OWNED.test(words.wordClass(next))));
}
