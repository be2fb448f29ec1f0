/** Tells the greetings of letters, and the headings of a story, from the labels of speakers, which look the same. */
import type { Language } from "../../lang/definition.js";
import { isRole } from "../../lang/dialogue.js";

/** A line that may be a label, from its `start` to the `body` below or beside it. */
interface Opening {
  speaker: string;
  start: number;
  body: number;
}

/** In characters: a reply in a play, and a turn in which somebody may read a story out. */
const [LONGEST_REPLY, LONGEST_TURN] = [400, 5000];
/** A line of a story's dialogue, after the first line of a text. */
const QUOTATION = /\S[ \t]{0,9}(?:(?:\r?\n[ \t]{0,9}){2,9}(?:[—–]|--)|(?:\r?\n[ \t]{0,9}){1,9}["“‘„«»])/;
/** A line that closes a letter, and the name below it. */
const SIGNED = /\n([^\n]{1,60}),\s{1,9}\p{Lu}[^\n?!]{0,40}$/u;

const wordsOf = (line: string) => line.toLowerCase().match(/\p{L}+/gu) ?? [];

/** "Dear Ann" or "My dear Ann", but not "Mrs. Darling". */
export function isGreeting(line: string, { dialogue }: Language): boolean {
  const words = wordsOf(line);
  return words.length < 7 && words.slice(0, -1).some((word, at) => at < 2 && dialogue.salutations.has(word));
}

/** Whether most of a text is letters or narration, so that what opens its parts does not say who speaks. */
export function headSections(openings: Opening[], text: string, language: Language): boolean {
  if (3 * openings.filter(({ speaker }) => wordsOf(speaker).some(isRole)).length >= openings.length) return false;
  const lead = text.slice(0, openings[0].start);
  let [written, apart, replies] = [lead.length > LONGEST_TURN && QUOTATION.test(lead) ? lead.length : 0, 0, 0];
  for (const [at, { body }] of openings.entries()) {
    const below = text.slice(body, openings[at + 1]?.start);
    const [words, breaks] = [below.trim(), /^\s*/.exec(below)?.[0].match(/\n/g)?.length ?? 0];
    const hasColon = /[:：>*\]]/.test(text[body - 1]);
    const isHeading = breaks > 0 && !hasColon;
    const isStory = (isHeading || words.length > LONGEST_TURN) && QUOTATION.test(words);
    const isLetter = (isHeading && opensLetter(words, language)) || (breaks > 1 && closesLetter(words, language));
    if (isStory || isLetter) written += below.length;
    else if (words.length < LONGEST_REPLY && /[?？!]|^\P{STerm}*\p{STerm}*$/u.test(words)) replies++;
    if (isHeading && breaks > 1) apart++;
  }
  return 2 * written > text.length || (2 * apart > openings.length && 5 * replies < openings.length);
}

function opensLetter(words: string, language: Language): boolean {
  return (words.match(/[^\r\n]+/g) ?? [])
    .slice(0, 2)
    .some((line) => /[,:] *$/.test(line) && isGreeting(line, language));
}

function closesLetter(words: string, { dialogue }: Language): boolean {
  return wordsOf(SIGNED.exec(words.slice(-120))?.[1] ?? "").some((word) => dialogue.closings.has(word));
}
