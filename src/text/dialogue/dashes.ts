/** Dialogue that is set with dashes, and the narrator's words that stand in a quote with no mark around them. */
import { DASH, type Quote } from "./quotes.js";
import type { Stretch, Words } from "./words.js";

/** Where paragraphs are unknown, a speech is one sentence, unless its tag ends one of so many. */
const REACH = 4;

/** Adds the speeches that open with a dash to the marked quotes, and cuts the narrator's words out of both. */
export function withDashes(words: Words, marked: Quote[], within: Stretch): Quote[] {
  const quotes: Quote[] = [];
  let next = 0;
  for (let at = within.start; at <= within.end; at++) {
    while (marked[next]?.start < at) next++;
    if (marked[next]?.start === at) {
      const quote = marked[next];
      for (const part of words.form(at) === "«" ? divide(words, quote) : [quote]) quotes.push(part);
      at = quote.end;
    } else if (opensSpeech(words, at)) {
      const end = Math.min(endOfSpeech(words, at), within.end);
      for (const part of divide(words, { start: at, end })) quotes.push(part);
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
  for (let from = start, end = first, count = 1; ; from = end + 1, end = words.sentenceAt(from).end, count++) {
    if (words.language.dialogue.tagEndsSpeech && endsInTag(words, from, end)) return end;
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
function divide(words: Words, whole: Quote): Quote[] {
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
    } else if (at > start + 1 && opensAside(words, at)) {
      const isDashed = DASH.test(words.form(at - 1));
      cut(isDashed ? at - 2 : at - 1);
      at = endOfAside(words, at, whole.end, isDashed);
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

/** An aside that a dash opens runs to the next dash; any other to the end of its clause. */
function endOfAside(words: Words, start: number, limit: number, isDashed: boolean): number {
  let at = start;
  const stops = isDashed ? DASH : /^[,;:.]$/;
  const goesOn = () =>
    words.form(at) === "," && words.language.dialogue.manner?.test(`${words.form(at + 1)} ${words.form(at + 2)}`);
  while (at < limit && (!stops.test(words.form(at)) || goesOn()) && (isDashed || !words.startsSentence(at + 1))) at++;
  return isDashed && at < limit && /^[,;:.]$/.test(words.form(at + 1)) ? at + 1 : at;
}
