/** Finds what is quoted, by quotation marks and dashes. */
import { quotationMarks } from "../../lang/dialogue.js";
import type { Stretch, Words } from "./words.js";

export interface Quote extends Stretch {
  /** It goes on from the quote before it, past a paragraph's end or the narrator's "he said". */
  continues?: boolean;
  /** Whether it has its closing mark. */
  isClosed?: boolean;
}

/** These are apostrophes too, so they count only at the edges of a clause. */
const SINGLE = /^['‘’`]$/;
export const DASH = /^(?:[—–―]|-{1,3})$/;
export const BREAKS_OFF = /^(?:[—–―…]+|-{1,3}|\.{3,4})$/;
const PAUSE = /^(?:[,;:.!?…—–]+|-{2,3})$/;
/** The words that a title leaves in lower case. */
const SMALL = /^(?:ADP|DET|.CONJ|PART|PRON possessive)$/;
/** In words. A mark that stays open for longer was never closed. */
const LONGEST = 3000;

/** The quotes among the words of a stretch, in order, with their marks. */
export function findQuotes(words: Words, within: Stretch): Quote[] {
  return markedQuotes(words, within).filter((quote) => quote.continues || isSpoken(words, quote));
}

/** The titles of works that stand in quotation marks. */
export function findTitles(words: Words): Stretch[] {
  return markedQuotes(words, { start: 0, end: words.length - 1 }).filter((quote) => isTitle(words, quote));
}

function markedQuotes(words: Words, within: Stretch): Quote[] {
  const marks = quotationMarks(words.language);
  const quotes: Quote[] = [];
  let open: Quote | undefined;
  let nested: number | undefined;
  const closes = (from: number, at: number) =>
    (marks.get(markAt(words, from))?.includes(words.form(at)) && facing(words, at) !== "opens") ||
    (words.form(at) === words.form(from) && isBackwards(words, at));
  /** Ends a quote that lacks its closing mark where its paragraph ends, and before `limit`. */
  const abandon = (quote: Quote, limit: number) => {
    const isLost = !words.hasParagraphs && limit - quote.start > LONGEST / 10;
    const last = isLost ? words.sentenceAt(quote.start).end : limit - 1;
    while (quote.end < last && !words.startsParagraph(quote.end + 1)) quote.end++;
  };

  for (let at = within.start; at <= within.end; at++) {
    const mark = markAt(words, at);
    if (open && at - open.start > LONGEST) {
      abandon(open, at);
      open = nested = undefined;
    }
    // French and Spanish carry a quote into a new paragraph with its closing mark.
    if (open && mark === "»" && words.form(open.start) === "«" && words.startsParagraph(at)) continue;
    if (open && nested !== undefined && closes(nested, at)) {
      nested = undefined;
    } else if (open && closes(open.start, at)) {
      Object.assign(open, { end: at, isClosed: true });
      open = nested = undefined;
    } else if (marks.has(mark) && canOpen(words, at, at === within.start)) {
      const isAgain =
        open &&
        mark === markAt(words, open.start) &&
        (mark !== "«" || (words.startsSentence(at) && words.form(at - 1) !== ":"));
      if (open && !isAgain && !(words.startsParagraph(at) && SINGLE.test(markAt(words, open.start)))) {
        nested = at;
        continue;
      }
      if (open) abandon(open, at);
      const continues = open?.end === at - 1 && words.startsSentence(at);
      open = { start: at, end: at, continues };
      nested = undefined;
      quotes.push(open);
    }
  }
  if (open) abandon(open, within.end + 1);
  return quotes;
}

/** Two apostrophes before a word are an opening mark and the word's own: ''Twas. */
function markAt(words: Words, at: number): string {
  return words.form(at) === "''" && words.hasSpacing && direction(words, at) === "opens" ? "'" : words.form(at);
}

/** After a dash or an ellipsis, a word processor curls a closing mark as if it opened. */
function isBackwards(words: Words, at: number): boolean {
  if (!/^[“‘„]$/.test(words.form(at)) || !BREAKS_OFF.test(words.form(at - 1)) || words.startsParagraph(at))
    return false;
  return words.hasSpacing && (!words.touchesNext(at) || direction(words, at) === "closes");
}

/** Whether a clause ends before a word, but for the marks of emphasis and of an inner quote. */
function followsPause(words: Words, at: number): boolean {
  return PAUSE.test(words.form(at - (/^[_*"”]$/.test(words.form(at - 1)) ? 2 : 1)));
}

/** Which way a mark looks, as far as the spaces and words around it tell. */
function facing(words: Words, at: number): "opens" | "closes" | undefined {
  const mark = words.form(at);
  if (SINGLE.test(mark)) {
    // The pause may follow the mark, unless that may as well end "boys'" or "goin'".
    const isBeforePause = PAUSE.test(words.form(at + 1)) && (mark === "‘" || !/(?:s|in|o)$/.test(words.form(at - 1)));
    return (followsPause(words, at) || isBeforePause) && direction(words, at) !== "opens" ? "closes" : "opens";
  }
  return mark === '"' ? direction(words, at) : undefined;
}

function direction(words: Words, at: number): "opens" | "closes" | undefined {
  if (words.startsParagraph(at)) return "opens";
  const [before, after] = [words.touchesNext(at - 1), words.touchesNext(at) && !/^[,.;:!?)]/.test(words.form(at + 1))];
  if (before !== after) return before ? "closes" : "opens";
  if (words.startsSentence(at + 1)) return "closes";
  const isBare = words.isLowerCase(at + 1) || words.isPunctuation(at + 1);
  return words.startsSentence(at) && !isBare && !words.hasSpacing ? "opens" : undefined;
}

function canOpen(words: Words, at: number, isFirst: boolean): boolean {
  const [mark, next] = [markAt(words, at), words.form(at + 1)];
  if (!isFirst && direction(words, at) === "closes" && /^["”»'‘`]$/.test(mark)) return false;
  const { hasReversedMarks, afterApostrophe } = words.language.dialogue;
  if (/^[”»›]$/.test(mark)) return words.touchesNext(at) || words.startsSentence(at) || hasReversedMarks;
  if (!SINGLE.test(mark) || mark !== words.form(at)) return true;
  const isLedIn = (isFirst || words.isSpeechVerb(at - 1)) && words.touchesNext(at) && !/^['’]$/.test(next);
  if (!words.startsSentence(at) && !PAUSE.test(words.form(at - 1)) && !isLedIn) return false;
  return words.isPunctuation(at + 1) ? direction(words, at) === "opens" : !afterApostrophe.has(next.toLowerCase());
}

/** Whether somebody says this, since marks also set off a title or a term. */
function isSpoken(words: Words, quote: Quote): boolean {
  const { start, end, isClosed } = quote;
  if (isTitle(words, quote) || (isClosed && end === start + 1)) return false;
  for (let at = start + 1; at <= end; at++) {
    if (/^(?:I|you|we)/.test(words.pronoun(at)?.person ?? "")) return true;
  }
  const isSetOff = words.startsSentence(start) || PAUSE.test(words.form(start - 1));
  const isFinished = followsPause(words, end) || PAUSE.test(words.form(end));
  const { hearing, quotatives } = words.language.dialogue;
  const reach = quotatives.has(words.form(end + 1)) ? [2, 3, 4, 5, 6] : [1, 2, 3];
  const isTagged = reach.some((ahead) => words.isSpeechVerb(end + ahead) || hearing.has(words.form(end + ahead)));
  if (isFinished && [1, 2, 3, 4].some((back) => words.isSpeechVerb(start - back))) return true;
  return end - start > 8 || (isSetOff && (isFinished || isTagged || words.form(start - 1) === ":"));
}

/** Whether each main word has a capital, as in "I Will Wait", and the quote is part of a sentence that is no tag. */
function isTitle(words: Words, { start, end, isClosed }: Quote): boolean {
  if (!isClosed || words.language.words.capitalisesNouns || words.isLowerCase(start + 1)) return false;
  let capitals = 0;
  for (let at = start + 1; at < end; at++) {
    if (words.isLowerCase(at) && !SMALL.test(words.wordClass(at))) return false;
    if (words.isCapitalised(at) && !words.opens(at)) capitals++;
  }
  const isAlone = words.opens(start) && followsPause(words, end);
  const isTagged = [start - 2, start - 1, ...(followsPause(words, end) ? [end + 1, end + 2, end + 3] : [])].some((at) =>
    words.isSpeechVerb(at),
  );
  return capitals > 0 && !isAlone && !isTagged && !/^[!?]/.test(words.form(end - 1));
}
