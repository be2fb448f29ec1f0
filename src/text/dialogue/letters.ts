/** Finds the letters and diaries in a text, each of which has an "I" of its own. */
import { isHeading } from "../../lang/dialogue.js";
import type { Formula } from "./formulas.js";
import { findNarratives } from "./narrators.js";
import type { Reference, Tags } from "./tags.js";
import type { Stretch, Words } from "./words.js";

/** The subject is the writer, and the listener the one written to, by their places in the list of mentions. */
export interface Letter extends Stretch {
  subject?: number;
  listener?: number;
}

/** A line or a paragraph that opens or closes a letter, with the names that it gives. */
interface Landmark extends Letter, Pick<Formula, "isBare"> {
  kind: Formula["kind"] | "heading" | "break";
}

/** In words: a heading, and a note that shows only where it starts or where it ends. */
const [SHORT, LONGEST_NOTE] = [16, 1000];
const POSTSCRIPT = /^p\.?(?:p\.?)?s\.?$/i;

/** In order. What a named narrator tells counts as a letter too, and goes on after the letters that it quotes. */
export function findLetters(words: Words, tags: Tags, formulas: Formula[]): Letter[] {
  const narratives = words.hasParagraphs ? findNarratives(words, tags, formulas) : [];
  const breaks = narratives.map(({ heading: { start, end } }): Landmark => ({ kind: "break", start, end }));
  const starts = new Set(breaks.map(({ start }) => start));
  const others = [...headingsOf(words, tags.mentions), ...withMentions(formulas, words, tags.mentions)];
  const letters = lettersBetween(
    [...breaks, ...others.filter(({ start }) => !starts.has(start))],
    words,
    tags.mentions,
  );
  const pieces: Letter[] = [];
  let next = 0;
  for (let { start, end, subject } of narratives) {
    while (start <= end) {
      while (letters[next]?.end < start) next++;
      const last = Math.min((letters[next]?.start ?? words.length) - 1, end);
      if (start <= last) pieces.push({ start, end: last, subject });
      start = (letters[next]?.end ?? end) + 1;
    }
  }
  return [...letters, ...pieces].sort((a, b) => a.start - b.start);
}

/** Those whose writer is named, in a heading or a signature, and a short text that opens with a greeting. */
function lettersBetween(landmarks: Landmark[], words: Words, mentions: Reference[]): Letter[] {
  landmarks.sort((a, b) => a.start - b.start);
  // One chapter that is called "Anna's diary" may only tell of it.
  const headings = landmarks.filter(({ kind }) => kind === "heading");
  const isHeaded = headings.length > 1 || headings[0]?.start === 0;
  const nameOf = (mention = -1) => words.form(mentions[mention]?.run?.end ?? -1);
  const [letters, unsigned]: Letter[][] = [[], []];
  let open: Partial<Letter> | undefined;
  function close(end: number, writer?: number): void {
    const subject = open?.subject ?? writer;
    const isNote = open?.start === 0 && words.length < LONGEST_NOTE;
    if (open && (subject !== undefined || isNote)) letters.push({ start: 0, ...open, subject, end });
    open = undefined;
  }

  for (const { kind, start, end, subject, listener, isBare } of landmarks) {
    if (start <= (letters.at(-1)?.end ?? -1)) continue;
    if (kind === "signature") {
      // "Thanks, Ann." in a letter to Ann is no signature.
      if (nameOf(subject) === nameOf(open?.listener)) continue;
      if (letters.length === 0 && end < LONGEST_NOTE && !isBare) open ??= { start: 0 };
      close(end, subject);
    } else if (kind === "greeting" && open?.subject !== undefined) open.listener ??= listener;
    else {
      if (kind === "greeting" && open?.listener !== undefined && open.start)
        unsigned.push({ ...open, start: open.start, end: start - 1 });
      close(start - 1);
      if (kind === "greeting") open = { start, listener };
      else if (kind === "heading" && isHeaded) open = { start: end + 1, subject, listener };
    }
  }
  close(words.length - 1);
  const signed = letters.filter(({ start, end }) => start <= end);
  const isCollection = 2 * signed.reduce((sum, { start, end }) => sum + end - start, 0) > words.length;
  if (!isCollection) return signed;
  // In a book of letters, one without a signature is from whoever last wrote to the same person.
  const writers = new Map<string, number | undefined>();
  return [...signed, ...unsigned]
    .sort((a, b) => a.start - b.start)
    .flatMap((letter) => {
      const reader = nameOf(letter.listener);
      const subject = letter.subject ?? writers.get(reader);
      if (reader) writers.set(reader, subject);
      return subject === undefined && letter.start > 0 ? [] : { ...letter, subject };
    });
}

/** A formula counts if somebody is mentioned in it. A signature takes its postscripts along. */
function withMentions(formulas: Formula[], words: Words, mentions: Reference[]): Landmark[] {
  const byEnd = new Map<number, number>();
  for (const [place, { run, end, isAnimate, isZero }] of mentions.entries())
    if (isAnimate && !isZero && !byEnd.has(run?.end ?? end)) byEnd.set(run?.end ?? end, place);
  return formulas.flatMap(({ kind, name, isBare, start, end }): Landmark | [] => {
    const place = byEnd.get(name.end);
    if (place === undefined) return [];
    if (kind === "greeting") return { kind, start, end, listener: place };
    while (POSTSCRIPT.test(words.form(end + 1))) end = paragraphEnd(words, end + 1);
    return mentions[place].run ? { kind, start, end, subject: place, isBare } : [];
  });
}

function paragraphEnd(words: Words, from: number): number {
  let end = from;
  while (end + 1 < words.length && !words.startsParagraph(end + 1)) end++;
  return end;
}

/** "Anna to her Mother", "Anna's diary" and "From: Anna" open a letter, and any other heading ends one. */
function headingsOf(words: Words, mentions: Reference[]): Landmark[] {
  const { writings, towards, senderFields } = words.language.dialogue;
  const lower = (at: number) => words.form(at).toLowerCase();
  const has = (list: ReadonlySet<string>, start: number, end: number) =>
    words.forms.slice(start, end).some((form) => list.has(form.toLowerCase()));
  const landmarks: Landmark[] = [];
  for (let start = 0, end = 0, next = 0; start < words.length; start = end + 1) {
    end = paragraphEnd(words, start);
    const names: (Stretch & { place: number })[] = [];
    for (; mentions[next]?.start <= end; next++) {
      const { run, isAnimate } = mentions[next];
      if (!run || !isAnimate || run.end === names.at(-1)?.end) continue;
      const isWord =
        words.pronoun(run.end) ||
        writings.has(lower(run.end)) ||
        (words.startsSentence(run.end) && words.form(run.end + 1) === ":");
      if (!isWord) names.push({ start: run.start, end: run.end, place: next });
    }
    if (/^[\p{Pi}"'„]/u.test(words.form(start))) continue;
    const [first, second] = names;
    const isTo = (person?: Stretch) => person && has(towards, Math.max(person.start - 3, first.end), person.start);
    // The participles of "Taken from Anna's diary" and "Anna's diary, continued" make no sentence.
    const isAside = (at: number) =>
      at === start
        ? !words.isPunctuation(end) && !words.isSpeechVerb(at)
        : words.isPunctuation(at - 1) && at >= end - 1;
    const isTitle =
      end - start < SHORT &&
      words.forms.slice(start, end + 1).every((_, i) => !words.isVerb(start + i) || isAside(start + i));
    const isField = senderFields.has(lower(start)) && words.form(start + 1) === ":" && first?.start <= start + 3;

    if (
      first &&
      (isField || (isTitle && (isTo(second) || has(writings, start, end + 1)) && !has(towards, start, first.start)))
    ) {
      const last = isField ? words.sentenceAt((second ?? first).end).end : end;
      const listener = isTo(second) ? second.place : undefined;
      landmarks.push({ kind: "heading", start, end: last, subject: first.place, listener });
    } else if (isTitle && isHeading(lower(start))) landmarks.push({ kind: "break", start, end });
  }
  return landmarks;
}
