/** Dialogue that is set with dashes, and the narrator's words that stand in a quote with no mark around them. */
import { DASH, type Quote } from "./quotes.js";
import type { Tags } from "./tags.js";
import type { Stretch, Words } from "./words.js";

/** Where paragraphs are unknown, a speech is one sentence, unless its tag ends one of so many. */
const REACH = 4;
/** In words, from the verb on. */
const LONGEST_TAG = 16;

/** Adds the speeches that open with a dash to the marked quotes, and cuts the narrator's words out of both. */
export function withDashes(words: Words, tags: Tags, marked: Quote[], within: Stretch): Quote[] {
  const quotes: Quote[] = [];
  let next = 0;
  for (let at = within.start; at <= within.end; at++) {
    while (marked[next]?.start < at) next++;
    if (marked[next]?.start === at) {
      const quote = marked[next];
      for (const part of words.form(at) === "«" ? divide(words, tags, quote) : [quote]) quotes.push(part);
      at = quote.end;
    } else if (opensSpeech(words, at)) {
      const end = Math.min(endOfSpeech(words, at), within.end);
      for (const part of divide(words, tags, { start: at, end })) quotes.push(part);
      at = end;
    }
  }
  return quotes;
}

function opensSpeech(words: Words, at: number): boolean {
  if (!DASH.test(words.form(at)) || !words.startsSentence(at) || words.isLowerCase(at + 1)) return false;
  if (words.form(at) === "-" && !words.language.dialogue.hyphenOpensSpeech) return false;
  return !words.startsSentence(at + 1) && words.isPunctuation(words.sentenceAt(at).end);
}

function endOfSpeech(words: Words, start: number): number {
  const first = words.sentenceAt(start).end;
  const { tagEndsSpeech, pastVerb } = words.language.dialogue;
  const stopsAtTag = tagEndsSpeech && !(pastVerb && words.hasParagraphs);
  for (let from = start, end = first, count = 1; ; from = end + 1, end = words.sentenceAt(from).end, count++) {
    if (stopsAtTag && endsInTag(words, from, end)) return end;
    const isLast = end + 1 === words.length || words.startsParagraph(end + 1) || opensSpeech(words, end + 1);
    if (words.hasParagraphs ? isLast : isLast || count === REACH) return words.hasParagraphs ? end : first;
  }
}

function endsInTag(words: Words, start: number, end: number): boolean {
  for (let at = start + 2; at < end; at++) {
    if (!DASH.test(words.form(at - 1)) && opensAside(words, at) && endOfAside(words, at, end, false) === end)
      return true;
  }
  return false;
}

/** Cuts at each new speaker's dash, and around "dit-il" or "—dijo Ana—". */
function divide(words: Words, tags: Tags, whole: Quote): Quote[] {
  const parts: Quote[] = [];
  let { start, continues } = whole;
  const cut = (end: number) => {
    const hasWords = words.forms.slice(start, end + 1).some((_, i) => !words.isPunctuation(start + i));
    if (hasWords) parts.push({ start, end, continues });
  };
  for (let at = whole.start + 2; at <= whole.end; at++) {
    if (opensSpeech(words, at)) {
      cut(at - 1);
      [start, continues] = [at, false];
    } else if (at > start + 1 && (opensAside(words, at) || opensWithSubject(words, tags, at))) {
      const [from, isDashed] = [at, DASH.test(words.form(at - 1))];
      cut(isDashed ? at - 2 : at - 1);
      at = endOfAside(words, at, whole.end, isDashed);
      while (at < whole.end && words.startsSentence(at + 1) && isNarration(words, at + 1, from))
        at = words.sentenceAt(at + 1).end;
      [start, continues] = [at + 1, true];
    }
  }
  cut(whole.end);
  return parts;
}

function opensAside(words: Words, at: number): boolean {
  const before = words.form(at - 1);
  if (!words.isLowerCase(at) || !(DASH.test(before) || /^[,!?….]+$/.test(before))) return false;
  const { auxiliaries, narrativeVerb } = words.language.dialogue;
  const isClitic = words.pronoun(at)?.canBeSubject === false || auxiliaries.has(words.form(at));
  const isTold = words.wordClass(at) === "VERB" && narrativeVerb?.test(words.form(at));
  return isTold || words.isSpeechVerb(at) || (isClitic && words.isSpeechVerb(at + 1));
}

/** "Ann said." or "he asked her softly,", but not the "he said he would" that is part of a speech. */
function opensWithSubject(words: Words, tags: Tags, at: number): boolean {
  const { pastVerb, afterTagVerb, addressingVerbs } = words.language.dialogue;
  let verb = pastVerb && /^(?:[,!?…]+|\.{3})$/.test(words.form(at - 1)) ? tags.verbOf(at) : undefined;
  if (verb === undefined || !(pastVerb?.test(words.form(verb)) || words.form(verb).endsWith("s"))) return false;
  if (words.wordClass(verb) === "AUX") verb++;
  const hasListener =
    addressingVerbs.has(words.form(verb)) && (words.pronoun(verb + 1) || words.isCapitalised(verb + 1));
  if (!words.isSpeechVerb(verb) || !(hasListener || afterTagVerb?.test(`${words.form(verb)} ${words.form(verb + 1)}`)))
    return false;
  let next = verb + 1;
  for (; next < verb + LONGEST_TAG && !/^[,;:.!?]/.test(words.form(next)); next++)
    if (isPersonal(words, next, at) || (hasListener && words.isVerb(next))) return false;
  return /^[,;:.]$/.test(words.form(next));
}

/** Whether a sentence after a tag tells of somebody, where a speech would say "I" or "you", or be in the present. */
function isNarration(words: Words, start: number, tag: number): boolean {
  const { pastVerb } = words.language.dialogue;
  const { end } = words.sentenceAt(start);
  if (!pastVerb || opensSpeech(words, start) || /^[?!]/.test(words.form(end))) return false;
  const forms = words.forms.slice(start, end + 1);
  if (forms.some((_, i) => isPersonal(words, start + i, tag))) return false;
  const verb = forms.find((form, i) => pastVerb.test(form) || words.isVerb(start + i)) ?? "";
  const isPresent = [tag, tag + 1, tag + 2].some((at) => words.isSpeechVerb(at) && words.form(at).endsWith("s"));
  return isPresent ? /^(?:he|she)$/.test(words.pronoun(start)?.person ?? "") : pastVerb.test(verb);
}

/** Whether a word is an "I" or a "you" that only a speaker could say. After "I said", the narrator says "I" too. */
function isPersonal(words: Words, at: number, tag: number): boolean {
  const isNarrators = [tag, tag + 1].some((at) => words.pronoun(at)?.person === "I");
  return (isNarrators ? /^you/ : /^(?:I|you|we)/).test(words.pronoun(at)?.person ?? "");
}

/** An aside that a dash opens runs to the next dash; any other to the end of its clause. */
function endOfAside(words: Words, start: number, limit: number, isDashed: boolean): number {
  let at = start;
  const stops = isDashed ? DASH : /^[,;:.]$/;
  const goesOn = () =>
    words.form(at) === "," && words.language.dialogue.manner?.test(`${words.form(at + 1)} ${words.form(at + 2)}`);
  while (at < limit && (!stops.test(words.form(at)) || goesOn()) && (isDashed || !words.startsSentence(at + 1))) at++;
  return isDashed && at < limit && /^[,;:.]$/.test(words.form(at + 1)) ? at + 1 : at;
}
