/** Groups turns, letters, thoughts and quotes by who says them, with what the text spells out about that. */
import { withDashes } from "./dashes.js";
import type { Formula } from "./formulas.js";
import type { LabelledTurn } from "./labels.js";
import { findLetters } from "./letters.js";
import { findQuotes, type Quote } from "./quotes.js";
import type { Tag, Tags } from "./tags.js";
import { findThoughts } from "./thoughts.js";
import type { Stretch, Words } from "./words.js";

/** What one speaker says before another does. Numbers are places in the list of mentions. */
export interface Speech extends Tag, Stretch, Partial<Omit<LabelledTurn, keyof Stretch>> {
  /** A letter's subject is its writer, and its listener the one whom it greets. */
  kind: "quotation" | "turn" | "letter" | "thought";
  /** The words that are said, without the tags between them. */
  parts: Stretch[];
  /** The speech that this one is quoted in. */
  parent?: Speech;
  called: number[];
}

/** It has every field from the start, since V8 is slow to read objects that have gained some later. */
function newSpeech(kind: Speech["kind"], known: Stretch & Partial<Speech>): Speech {
  const { start, end, parts = [{ start, end }], called = [], parent, subject, listener, verb, isPlain } = known;
  const { label, addressee, name } = known;
  return { kind, start, end, parts, called, parent, subject, listener, verb, isPlain, label, addressee, name };
}

/** What a text's lines show before any mention is known. */
export interface Layout {
  turns: LabelledTurn[];
  formulas: Formula[];
}

/** How deep quotes lie within quotes. */
const DEEPEST = 3;
/** A tag after more parts of a speech belongs to a tale within it, whose marks are the same. */
const TAGGED = 4;
const MARK = /^[\p{Pi}\p{Pf}"'`„‚]+$/u;

/** In the order of their starts, each before those that it quotes. */
export function findSpeeches(words: Words, tags: Tags, { turns, formulas }: Layout): Speech[] {
  const speeches: Speech[] = [];
  function addQuotes(within: Stretch, parent?: Speech, depth = 1): void {
    const marked = findQuotes(words, within);
    // An inner mark that is never closed is an apostrophe.
    const inner = parent?.kind === "quotation" ? marked.filter(({ isClosed }) => isClosed) : marked;
    const quotes = depth === 1 && turns.length === 0 ? withDashes(words, tags, marked, within) : inner;
    const thoughts = parent ? [] : findThoughts(words, tags, quotes, within).map((one) => newSpeech("thought", one));
    for (const speech of [...quoted(words, tags, quotes, within), ...thoughts].sort((a, b) => a.start - b.start)) {
      speeches.push(Object.assign(speech, { parent }));
      for (const part of depth < DEEPEST ? speech.parts : []) addQuotes(withoutMarks(words, part), speech, depth + 1);
    }
  }

  const frames =
    turns.length > 0
      ? turns.map((turn) => newSpeech("turn", { ...turn, called: tags.called(turn) }))
      : findLetters(words, tags, formulas).map((letter) => newSpeech("letter", letter));
  let from = 0;
  for (const frame of frames) {
    const { start, end } = frame;
    // A corpus may name the speakers of a story's quotes, and leave its narration alone.
    addQuotes({ start: from, end: start - 1 });
    speeches.push(frame);
    addQuotes(frame.kind === "turn" ? withoutMarks(words, frame, true) : frame, frame);
    from = end + 1;
  }
  addQuotes({ start: from, end: words.length - 1 });
  return speeches;
}

function withoutMarks(words: Words, { start, end }: Stretch, onlyBoth = false): Stretch {
  const [first, last] = [start, end].map((at) => Number(MARK.test(words.form(at))));
  return onlyBoth && first !== last ? { start, end } : { start: start + first, end: end - last };
}

function quoted(words: Words, tags: Tags, quotes: Quote[], within: Stretch): Speech[] {
  const speeches: Speech[] = [];
  let wasTagged = false;
  quotes.forEach((quote, i) => {
    const gap = { start: i > 0 ? quotes[i - 1].end + 1 : within.start, end: quote.start - 1 };
    const last = speeches.at(-1);
    const isOneSentence = last && (gap.end < gap.start || words.sentenceAt(gap.end).start <= gap.start + 1);
    // The words between two halves of a sentence are one tag for both.
    const isResumed = wasTagged && isOneSentence && words.paragraph(gap.start) === words.paragraph(quote.start);
    const before = isResumed ? undefined : tags.before(quote, gap.start);
    const after = tags.after(quote, (quotes[i + 1]?.start ?? within.end + 1) - 1, before?.verb !== undefined);
    // In `when Ann said, "Come!" she rose`, what follows is no tag.
    const isSequel = before?.isPlain && before.subject !== undefined && !words.isSpeechVerb(after?.verb ?? -1);
    const tag = after?.subject === undefined || isSequel ? (before ?? after) : after;
    const endedInTag = wasTagged;
    wasTagged = after !== undefined;

    // With no paragraphs to go by, what follows a finished question is its answer.
    const isAnswer = words.startsSentence(quote.start) && words.form(gap.start - 2) === "?";
    const isBeside = !words.isUnbroken
      ? gap.start <= gap.end && words.paragraph(gap.start - 1) === words.paragraph(quote.start)
      : (isResumed && !isAnswer) ||
        (isOneSentence && gap.start <= gap.end && !words.startsSentence(quote.start) && !before);
    const isTaken = tag?.subject !== undefined && last?.subject !== undefined;
    // After `"No." Tom frowned.`, the next words may be anybody's.
    const hasBeat = !words.isUnbroken && tags.hasAction(gap, endedInTag);
    const goesOn = last && !isTaken && (quote.continues || (isBeside && !hasBeat));
    const speech = goesOn ? last : newSpeech("quotation", { start: quote.start, end: quote.end, parts: [] });
    if (!goesOn) speeches.push(speech);
    speech.parts.push(quote);
    speech.end = quote.end;
    if (speech.parts.length <= TAGGED) {
      if (speech.subject === undefined) [speech.subject, speech.isPlain] = [tag?.subject, tag?.isPlain];
      speech.listener ??= tag?.listener;
      speech.verb ??= tag?.verb;
    }
    for (const called of tags.called(quote)) speech.called.push(called);
  });
  return speeches;
}

/** For each word, the innermost speech that it is part of. Narration and a turn's stage directions have none. */
export function speechesByWord(words: Words, speeches: Speech[]): (Speech | undefined)[] {
  const owners = new Array<Speech | undefined>(words.length).fill(undefined);
  for (const speech of speeches) {
    for (const { start, end } of speech.parts) owners.fill(speech, start, end + 1);
    for (let at = speech.start, open = -1; speech.kind === "turn" && at <= speech.end; at++) {
      if (/^[[(]$/.test(words.form(at))) open = at;
      else if (open < 0) continue;
      else if (/^(?:I|you)$/.test(words.pronoun(at)?.person ?? "")) open = -1;
      else if (/^[\])]$/.test(words.form(at))) {
        owners.fill(undefined, open, at + 1);
        open = -1;
      }
    }
  }
  return owners;
}
