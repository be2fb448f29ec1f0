/** What the parts of speech show of a mention's clause, where no tree is at hand. */
import type { Words } from "../text/dialogue/words.js";
import type { Profile } from "./profiles.js";
import type { Story } from "./story.js";

/** So many mentions back is a subject looked for, since it may hold others. */
const NEAR = 8;
const BEFORE_VERB = /^(?:AUX|ADV|PART)$/;
/** What follows "her" where it is a possessive after all. */
const OWNED = /^(?:NOUN|PROPN|ADJ|NUM|VERB|X|_)$/;
/** What follows "took with her", where the verb's own object is yet to come. */
const NOMINAL = /^(?:DET|NOUN|PROPN|ADJ|NUM|PRON)/;

/** The sure subject of the verb that a pronoun is the object of: "Ann" in "Ann looked at her", but not in "A friend of Ann saw her". */
export function subjectOver({ words, profiles }: Story, object: number): number | undefined {
  const verb = isPlainObject(words, profiles[object]) ? verbOver(words, profiles[object].start) : undefined;
  const first = words.sentenceAt(profiles[object].start).start;
  if (verb === undefined || verb <= first) return undefined;
  let end = verb - 1;
  while (end > first && BEFORE_VERB.test(words.wordClass(end))) end--;
  for (let i = Math.max(object - NEAR, 0); i < object; i++) {
    if (profiles[i].end !== end || profiles[i].isZero) continue;
    const at = profiles[i].start;
    const before = words.wordClass(at - 1);
    const opens = words.opens(at) || before === "SCONJ" || (before === "CCONJ" && words.isPunctuation(at - 2));
    return opens || (at === end && words.pronoun(at)?.canBeSubject) ? i : undefined;
  }
  return undefined;
}

/** The verb of "saw her", "looked up at her" or "was angry with her". */
function verbOver(words: Words, object: number): number | undefined {
  if (words.wordClass(object - 1) === "VERB") return object - 1;
  const isGoverned = words.language.words.objectMarkers.has(words.form(object - 1));
  if (!isGoverned || NOMINAL.test(words.wordClass(object + 1))) return undefined;
  let at = object - 2;
  while (/^(?:ADV|ADJ|PART)$/.test(words.wordClass(at))) at--;
  return /^(?:VERB|AUX)$/.test(words.wordClass(at)) ? at : undefined;
}

/** Whether a pronoun of the third person is surely an object, and no reflexive. */
function isPlainObject(words: Words, { start, end }: Profile): boolean {
  const uses = (start === end && words.language.pronouns.usesOf(words.form(start))) || [];
  if (!uses.some(({ role }) => role === "object")) return false;
  if (uses.some(({ person, role }) => person !== 3 || role === "subject")) return false;
  if (!uses.some(({ role }) => role === "possessive")) return true;
  const next = end + (words.wordClass(end + 1) === "ADV" || words.opens(end + 2) ? 2 : 1);
  const isNoun = OWNED.test(words.wordClass(next)) && !words.startsSentence(next);
  const mayOwn = isNoun || words.language.words.adverbNouns.has(words.form(end + 1));
  return !(mayOwn || words.wordClass(end).endsWith("possessive"));
}
