/** Tells the greetings of letters, and the headings of a story, from the labels of speakers, which look the same. */
import type { Language } from "../../lang/definition.js";
import { isClosing, isRole, salutationIn } from "../../lang/dialogue.js";

/** A line that may be a label, from its `start` to the `body` below or beside it. */
interface Opening {
  speaker: string;
  start: number;
  body: number;
}

/** In characters: a reply in a play, and a turn in which somebody may read a story out. */
const [LONGEST_REPLY, LONGEST_TURN] = [400, 5000];
/** A line of a story's dialogue, after the first line of a text. What follows a colon is only cited. */
const QUOTATION = /[^\s:：][ \t]{0,9}(?:(?:\r?\n[ \t]{0,9}){2,9}(?:[—–]|--)|(?:\r?\n[ \t]{0,9}){1,9}["“‘„«»])/;
/** A line that closes a letter, and the name below it. */
const SIGNED = /\n([^\n]{1,60}),\s{1,9}(\p{Lu}[^\n?!]{0,40})$/u;

const wordsOf = (line: string) => line.toLowerCase().match(/\p{L}+/gu) ?? [];

function isGreeting(line: string, language: Language): boolean {
  const words = wordsOf(line);
  return words.length < 7 && salutationIn(words, language) !== undefined;
}

/** "Morning Star" is no greeting in a text where others take turns too, under labels of the same layout. */
export function withoutGreetings<T extends { speaker: string }>(
  labels: T[],
  language: Language,
  layoutOf: (label: T) => unknown = () => 0,
): T[] {
  const others = new Set(labels.filter(({ speaker }) => !isGreeting(speaker, language)));
  const recur = new Set(labels.map(({ speaker }) => speaker)).size < labels.length;
  const layouts = new Set(recur && 3 * others.size >= labels.length ? Array.from(others, layoutOf) : []);
  return labels.filter((label) => others.has(label) || layouts.has(layoutOf(label)));
}

/** How many line breaks stand between a label and its words. */
export const breaksAfter = ({ body }: Opening, text: string) =>
  /^\s*/.exec(text.slice(body, body + 40))?.[0].match(/\n/g)?.length ?? 0;

/** Whether most of a text is letters or narration, so that what opens its parts does not say who speaks. */
export function headSections(openings: Opening[], text: string, language: Language): boolean {
  if (3 * openings.filter(({ speaker }) => wordsOf(speaker).some(isRole)).length >= openings.length) return false;
  const lead = text.slice(0, openings[0].start);
  let [written, apart, replies] = [lead.length > LONGEST_TURN && QUOTATION.test(lead) ? lead.length : 0, 0, 0];
  for (const [at, opening] of openings.entries()) {
    const { speaker, start, body } = opening;
    const below = text.slice(body, openings[at + 1]?.start);
    const [words, breaks] = [below.trim(), breaksAfter(opening, text)];
    const isHeading = breaks > 0 && !/[:：>*\]]$|\d:\d\d/.test(text.slice(start, body));
    const isStory = (isHeading || words.length > LONGEST_TURN) && QUOTATION.test(words);
    const isLetter =
      (isHeading && opensLetter(words, language)) || (breaks > 1 && closesLetter(words, speaker, language));
    if (isStory || isLetter) written += below.length;
    else if (isReply(words, language)) replies++;
    if (isHeading && breaks > 1) apart++;
  }
  const lacksReplies = 5 * replies < Math.min(openings.length, text.length / LONGEST_REPLY);
  return 2 * written > text.length || (2 * apart > openings.length && lacksReplies);
}

/** It is short, and asks, exclaims, says "you" or is one sentence. */
function isReply(words: string, { pronouns }: Language): boolean {
  if (words.length >= LONGEST_REPLY) return false;
  const isYou = (word: string) => pronouns.personOf(word)?.person.startsWith("you");
  return /[?？!]|^\P{STerm}*\p{STerm}*$/u.test(words) || wordsOf(words).some(isYou);
}

function opensLetter(words: string, language: Language): boolean {
  return (words.match(/[^\r\n]+/g) ?? [])
    .slice(0, 2)
    .some((line) => /[,:] *$/.test(line) && isGreeting(line, language));
}

/** The name below the closing formula with which some words end. */
export function signerOf(words: string, language: Language): string | undefined {
  const [, closing = "", signature] = SIGNED.exec(words.slice(-120)) ?? [];
  return isClosing(wordsOf(closing), language) ? signature : undefined;
}

/** A turn may be signed too, but by the one whom its label names. */
function closesLetter(words: string, label: string, language: Language): boolean {
  const [signer] = wordsOf(signerOf(words, language) ?? "");
  return signer !== undefined && !wordsOf(label).some((word) => word.startsWith(signer) || signer.startsWith(word));
}
