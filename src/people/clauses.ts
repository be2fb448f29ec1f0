/** What the parts of speech show of a mention's clause, where no tree is at hand. */
import { isAnd } from "../lang/names.js";
import type { Words } from "../text/dialogue/words.js";
import type { Profile } from "./profiles.js";
import type { Story } from "./story.js";

/** So many mentions back is a subject looked for, since it may hold others. */
const NEAR = 8;
/** In words, the longest clause that is read. */
export const CLAUSE = 24;
/** In words, the most between a subject and its object. */
const BETWEEN = 8;
export const BEFORE_VERB = /^(?:AUX|ADV|PART)$/;

/** What a sentence opens with before its pronoun, and so sets that against: "Unlike Ann, she" or "On Orla, it". "As a cook, she" is one. */
export function frontedBefore({ words, profiles }: Story, pronoun: number): number | undefined {
  const { start, person, gender, isIt } = profiles[pronoun];
  // Romance languages take such a phrase up again: "A Ana, le dieron un premio".
  const isThird = words.language.pronouns.hasNaturalGender && (isIt || person === "they" || (person && gender));
  const first = words.sentenceAt(start).start;
  if (!isThird || words.form(start - 1) !== "," || words.wordClass(first) !== "ADP") return undefined;
  if (words.language.words.roleMarkers.has(words.form(first).toLowerCase()) || !words.isVerb(start + 1))
    return undefined;
  let fronted = pronoun - 1;
  while (profiles[fronted - 1]?.start > first) fronted--;
  return profiles[fronted]?.start === first + 1 && profiles[fronted].end === start - 2 ? fronted : undefined;
}

/** Whom a pronoun stands beside at the start of a clause, and so is not: "Ann and she left", or "Ben, his brother, left". */
export function partnerBefore(story: Story, pronoun: number): number | undefined {
  const { words, profiles } = story;
  const { start, person } = profiles[pronoun];
  const partner = person && endingAt(story, start - 2, pronoun);
  if (partner === undefined || !words.opens(profiles[partner].start)) return undefined;
  if (!story.isOwner(pronoun))
    return isAnd(words.form(start - 1), words.language) && words.isVerb(start + 1) ? partner : undefined;
  // In "Ann, her face pale, left" and "Ann, her aunt says, left", the noun is not all that the commas hold.
  const { end, span, animacy } = profiles[pronoun - 1];
  const isSetOff = words.form(start - 1) === "," && words.form(end + 1) === "," && words.isVerb(end + 2);
  return isSetOff && story.ownerIn(pronoun - 1) === pronoun && span.head === end && animacy > 0.5 ? partner : undefined;
}

/** The longest of the mentions shortly before another that ends at a word. */
export function endingAt({ profiles }: Story, end: number, later: number): number | undefined {
  for (let i = Math.max(later - NEAR, 0); i < later; i++) if (profiles[i].end === end && !profiles[i].isZero) return i;
  return undefined;
}

/** The name that a pronoun or a description acts on, or that a pronoun reports of: "Tom" in "He thanked Tom" or "He said Tom won". */
export function objectUnder(story: Story, subject: number): number | undefined {
  const { profiles, actors, words } = story;
  const { name, person, end, start } = profiles[subject];
  if (name || !actors.has(subject) || words.wordClass(start - 1) === "ADP") return undefined;
  let next = subject + 1;
  while (profiles[next]?.start <= end) next++;
  if (!profiles[next]?.name) return undefined;
  return areOpposed(story, subject, next) || (person && reportAbove(story, next)[0] === subject) ? next : undefined;
}

/** Who reports the clause that a mention opens, and to whom: "Ann" and "Tom" in "Ann told Tom that he was late". */
export function reportAbove(story: Story, mention: number): [reporter?: number, hearer?: number] {
  const { words, profiles, actors } = story;
  const { start } = profiles[mention];
  if (words.startsSentence(start)) return [];
  const isMarked = words.wordClass(start - 1) === "SCONJ";
  let verb = start - (isMarked ? 2 : 1);
  const hearer = words.wordClass(verb) === "VERB" ? undefined : endingAt(story, verb, mention);
  if (hearer !== undefined) verb = profiles[hearer].start - 1;
  if (hearer !== undefined && words.language.dialogue.towards.has(words.form(verb))) verb--;
  // "Ann thinks she won" has no verb of speech, but a second subject and verb.
  const opensClause = actors.has(mention) && words.isVerb(profiles[mention].end + 1);
  if (words.wordClass(verb) !== "VERB" || !(opensClause || (isMarked && words.isSpeechVerb(verb)))) return [];
  let end = verb - 1;
  while (BEFORE_VERB.test(words.wordClass(end)) || words.form(end) === ",") end--;
  return [endingAt(story, end, mention), hearer];
}

/** The owner in the description that a name is apposed to: the "his" of "his father, David" or "his friend Tom". */
export function ownerOver(story: Story, named: number): number | undefined {
  const { profiles, words } = story;
  const { run, span, animacy } = profiles[named];
  if (!run || animacy < 0.5 || story.isOwner(named)) return undefined;
  const noun = run.start - (words.form(run.start - 1) === "," ? 2 : 1);
  for (let i = named; i >= Math.max(named - NEAR, 0); i--) {
    const other = profiles[i];
    const isApposed = other.span.head === noun && other.span.entity === span.entity && other.animacy > 0.5;
    if (isApposed && words.wordClass(noun) === "NOUN") return story.ownerIn(i);
  }
  return undefined;
}

/** Whether two mentions of one sentence are set against each other, as in "Hale and John Hale came" or "Hale met a son of John Hale". */
export function areOpposed({ words, profiles }: Story, first: number, second: number): boolean {
  const [one, other] = [profiles[first], profiles[second]];
  const [from, to] = [(one.run?.end ?? one.end) + 1, other.start - 1];
  const next = (other.run?.end ?? other.end) + 1;
  // "Hale founded John Hale Motors" and "Hale's John Hale" have a name only within another.
  const isTime = profiles[second + 1]?.start === next && profiles[second + 1].type === "time";
  const isCompound = /^(?:PROPN|NOUN)$/.test(words.wordClass(next)) && !isTime;
  const isWithin = words.marksOwner(from) || words.marksOwner(next) || isCompound;
  if (from > to || to - from >= BETWEEN || (isWithin && !words.startsSentence(next))) return false;
  // "She met John Hale and John smiled" joins two clauses.
  if (from === to && isAnd(words.form(from), words.language))
    return !(/^(?:VERB|ADP)$/.test(words.wordClass(one.start - 1)) && words.isVerb(other.end + 1));
  const tags = words.classes(from, to);
  if (!words.isVerb(from) || tags.some((tag) => /^(?:PUNCT|.CONJ|PRON|PROPN|_)/.test(tag))) return false;
  // One who "is called" or "writes as" somebody is that person, and so is the subject of "John knew Hale was right".
  // One who "was taught by" or "named after" somebody is not, unlike a name that "was changed to" another.
  const hasAgent =
    tags.includes("VERB") && tags.at(-1) === "ADP" && !words.language.dialogue.towards.has(words.form(to));
  const isRenamed =
    (tags[0] === "AUX" && !tags.includes("NOUN") && !hasAgent) || words.language.words.roleMarkers.has(words.form(to));
  return (
    !isRenamed &&
    !isLinking(words, to, one) &&
    /^(?:VERB|ADP)$/.test(words.wordClass(to)) &&
    !words.isVerb(other.end + 1)
  );
}

/** "A man called Tom came" has one man. In "He called Tom", or where the sentence has no other verb, there are two. */
function isLinking(words: Words, verb: number, subject: Profile): boolean {
  const { linking, dubbing } = words.language.words;
  if (!dubbing.has(words.form(verb))) return linking.has(words.form(verb));
  const { start, end } = words.sentenceAt(verb);
  const hasOther =
    end - start > CLAUSE || words.classes(start, end).filter((tag) => /^(?:VERB|AUX)$/.test(tag)).length > 1;
  return hasOther && !subject.person;
}
