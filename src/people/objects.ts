/** A verb's object is not its subject, unless it is a reflexive. */
import type { Words } from "../text/dialogue/words.js";
import { BEFORE_VERB, CLAUSE, endingAt } from "./clauses.js";
import type { Profile } from "./profiles.js";
import type { Story } from "./story.js";

const OBJECT_WORD = /^(?:NOUN|ADJ|NUM|DET)$/;
/** What follows "her" where it is a possessive after all. */
const OWNED = /^(?:NOUN|PROPN|ADJ|NUM|VERB|X|_)$/;
/** What follows "took with her", where the verb's own object is yet to come. */
const NOMINAL = /^(?:DET|NOUN|PROPN|ADJ|NUM|PRON)/;

/** The sure subject of the verb that a mention is the object of: "Ann" in "Ann looked at her", but not in "A friend of Ann saw her". */
export function subjectOver(story: Story, object: number): number | undefined {
  const { words, profiles } = story;
  const { start } = profiles[object];
  if (!isPlainObject(words, profiles[object]) && !isActedOn(story, object)) return undefined;
  // Where the verb comes second or last, the object follows its subject: "weil Peter ihn sah".
  const last = profiles[object - 1];
  if (last?.name && last.end + 1 === start && /^(?:SCONJ|AUX)$/.test(words.wordClass(last.start - 1)))
    return object - 1;
  const verb = verbOver(words, profiles[object]);
  const first = words.sentenceAt(start).start;
  if (verb === undefined || verb <= first) return undefined;
  const before = (at: number) => {
    let word = at - 1;
    while (word > first && BEFORE_VERB.test(words.wordClass(word))) word--;
    return word;
  };
  // Whoever "tried to help" or "left after helping" helps, unlike one who "said to call".
  const isLed =
    words.wordClass(verb - 1) === "PART" && words.wordClass(verb - 2) === "VERB" && !words.isSpeechVerb(verb - 2);
  const isGerund = words.language.words.gerundMarkers.has(words.form(verb - 1));
  const main = isLed ? verb - 2 : isGerund ? (verbBeside(words, verb - 1) ?? verb) : verb;
  const end = before(words.wordClass(before(main)) === "CCONJ" ? (verbBeside(words, before(main)) ?? main) : main);
  const subject = words.form(end) === "," ? beforeInsertion(story, end, object) : endingAt(story, end, object);
  if (subject === undefined) return undefined;
  const at = profiles[subject].start;
  const tag = words.wordClass(at - 1);
  const opens = words.opens(at) || tag === "SCONJ" || (tag === "CCONJ" && words.isPunctuation(at - 2));
  return opens || (at === end && words.pronoun(at)?.canBeSubject) ? subject : undefined;
}

/** Whether a pronoun of the third person is surely an object, and no reflexive. */
function isPlainObject(words: Words, { start, end }: Profile): boolean {
  const uses = (start === end && words.language.pronouns.usesOf(words.form(start))) || [];
  if (!uses.some(({ role }) => role === "object")) return false;
  if (uses.some(({ person }) => person !== 3)) return false;
  // A form that may be a subject too opens a clause in "sagt, sie kommt", even without its comma.
  if (uses.some(({ role }) => role === "subject"))
    return !(words.wordClass(start - 1) === "VERB" && words.isVerb(end + 1));
  if (!uses.some(({ role }) => role === "possessive")) return true;
  const next = end + (words.wordClass(end + 1) === "ADV" || words.opens(end + 2) ? 2 : 1);
  const isNoun = OWNED.test(words.wordClass(next)) && !words.startsSentence(next);
  const mayOwn = isNoun || words.language.words.adverbNouns.has(words.form(end + 1));
  return !(mayOwn || words.wordClass(end).endsWith("possessive"));
}

/** Whether a person's description follows a verb as its object: "thanked the cook", but not "became" or "was voted the cook". */
function isActedOn(story: Story, mention: number): boolean {
  const { words, profiles } = story;
  const { start, end, wording, animacy, name } = profiles[mention];
  if (!wording || name || animacy < 0.5 || words.isVerb(end + 1) || story.isOwner(mention)) return false;
  const { linking, objectMarkers } = words.language.words;
  const isKnown = words.isArticle(start) || story.ownerIn(mention) !== undefined;
  const verb = start - (objectMarkers.has(words.form(start - 1)) ? 2 : 1);
  const isActive = words.wordClass(verb) === "VERB" && words.wordClass(verb - 1) !== "AUX";
  // Without a list of the linking verbs, any verb may be one.
  return isKnown && isActive && linking.size > 0 && !linking.has(words.form(verb));
}

/** The verb of "saw her", "looked up at her", "was angry with her" or "sent a note to her". */
function verbOver(words: Words, { start: object, end }: Profile): number | undefined {
  if (words.wordClass(object - 1) === "VERB") return object - 1;
  // The rest of the verb is yet to come in "hat ihn gesehen".
  if (words.wordClass(object - 1) === "AUX") return words.isPunctuation(object + 1) ? undefined : object - 1;
  const [marker, { objectMarkers, partyMarkers }] = [words.form(object - 1), words.language.words];
  if (!objectMarkers.has(marker) || NOMINAL.test(words.wordClass(end + 1))) return undefined;
  let at = object - 2;
  while (/^(?:ADV|ADJ|PART)$/.test(words.wordClass(at))) at--;
  const joinsNouns = () => partyMarkers.has(words.form(at)) && words.wordClass(at - 1) === "NOUN";
  // Ann may have "a coat too long for her".
  if (partyMarkers.has(marker) && at === object - 2) while (OBJECT_WORD.test(words.wordClass(at)) || joinsNouns()) at--;
  return /^(?:VERB|AUX)$/.test(words.wordClass(at)) ? at : undefined;
}

/** The "went" of "went out and called", if the sentence has no other verb before that "and". */
function verbBeside(words: Words, conjunction: number): number | undefined {
  const { start } = words.sentenceAt(conjunction);
  if (conjunction - start > CLAUSE) return undefined;
  const tags = words.classes(start, conjunction - 1);
  const verb = tags.indexOf("VERB");
  return verb > 0 && !tags.slice(verb + 1).some((tag) => /^(?:VERB|AUX|SCONJ|PUNCT)$/.test(tag))
    ? start + verb
    : undefined;
}

/** The name that opens a sentence, and that one insertion parts from its verb: "Ann, who knew Tom, thanked". */
function beforeInsertion({ words, profiles }: Story, comma: number, later: number): number | undefined {
  const { start } = words.sentenceAt(comma);
  if (comma - start > CLAUSE) return undefined;
  let first = later;
  while (profiles[first - 1]?.start >= start) first--;
  const { run, start: opening } = profiles[first];
  const commas = words.forms.slice(start, comma).filter((form) => form === ",").length;
  return opening === start && run && commas === 1 && words.form(run.end + 1) === "," ? first : undefined;
}
