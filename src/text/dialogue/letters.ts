/** Finds the letters and diaries in a text, each of which has an "I" of its own. */
import { isHeading } from "../../lang/dialogue.js";
import type { Reference } from "./tags.js";
import type { Stretch, Words } from "./words.js";

/** The subject is the writer, and the listener the one written to, by their places in the list of mentions. */
export interface Letter extends Stretch {
  subject: number;
  listener?: number;
}

/** A paragraph that opens or closes a letter, with the names that it gives. */
interface Landmark extends Stretch, Partial<Omit<Letter, keyof Stretch>> {
  kind: "heading" | "greeting" | "signature" | "break";
  /** Of a signature: whether it is nothing but a name, as a title may be too. */
  isBare?: boolean;
}

/** In words: a heading or a closing formula, and a letter that shows only where it ends. */
const [SHORT, LONGEST_UNGREETED] = [16, 1000];

/** Only those whose writer is named, in a heading or a signature. */
export function findLetters(words: Words, mentions: Reference[]): Letter[] {
  const landmarks = landmarksOf(words, mentions);
  // One chapter that is called "Anna's diary" may only tell of it.
  const headings = landmarks.filter(({ kind }) => kind === "heading");
  const isHeaded = headings.length > 1 || headings[0]?.start === 0;
  const nameOf = (mention = -1) => words.form(mentions[mention]?.run?.end ?? -1);
  const letters: Letter[] = [];
  let open: Partial<Letter> | undefined;
  function close(end: number, writer?: number): void {
    const subject = open?.subject ?? writer;
    if (open && subject !== undefined) letters.push({ start: 0, ...open, subject, end });
    open = undefined;
  }

  for (const { kind, start, end, subject, listener, isBare } of landmarks) {
    if (kind === "signature") {
      // "Thanks, Ann." in a letter to Ann is no signature.
      if (nameOf(subject) === nameOf(open?.listener)) continue;
      if (letters.length === 0 && end < LONGEST_UNGREETED && !isBare) open ??= { start: 0 };
      close(end, subject);
    } else if (kind === "greeting" && open?.subject !== undefined) open.listener ??= listener;
    else {
      close(start - 1);
      if (kind === "greeting") open = { start, listener };
      else if (kind === "heading" && isHeaded) open = { start: end + 1, subject, listener };
    }
  }
  close(words.length - 1);
  return letters.filter(({ start, end }) => start <= end);
}

function landmarksOf(words: Words, mentions: Reference[]): Landmark[] {
  const { salutations, closings, writings, towards, senderFields } = words.language.dialogue;
  const lower = (at: number) => words.form(at).toLowerCase();
  const has = (list: ReadonlySet<string>, start: number, end: number) =>
    words.forms.slice(start, end).some((form) => list.has(form.toLowerCase()));
  const landmarks: Landmark[] = [];
  for (let start = 0, end = 0, next = 0; start < words.length; start = ++end) {
    while (end + 1 < words.length && !words.startsParagraph(end + 1)) end++;
    const people: (Stretch & { place: number; isName: boolean })[] = [];
    for (; mentions[next]?.start <= end; next++) {
      const { run, isAnimate, isZero } = mentions[next];
      const stretch = run ?? mentions[next];
      const isWord =
        words.pronoun(stretch.end) || (words.startsSentence(stretch.end) && words.form(stretch.end + 1) === ":");
      if (isAnimate && !isZero && !isWord && stretch.end !== people.at(-1)?.end)
        people.push({ start: stretch.start, end: stretch.end, place: next, isName: run !== undefined });
    }
    if (/^[\p{Pi}"'„]/u.test(words.form(start))) continue;
    const [first, second] = people.filter(({ isName }) => isName);
    const isTo = (person?: Stretch) => person && has(towards, Math.max(person.start - 3, first.end), person.start);
    const isTitle = end - start < SHORT && !words.forms.slice(start, end + 1).some((_, i) => words.isVerb(start + i));
    const isField = senderFields.has(lower(start)) && words.form(start + 1) === ":" && first?.start <= start + 3;

    if (
      first &&
      (isField || (isTitle && (isTo(second) || has(writings, start, end + 1)) && !has(towards, start, first.start)))
    ) {
      const last = isField ? words.sentenceAt((second ?? first).end).end : end;
      const listener = isTo(second) ? second.place : undefined;
      landmarks.push({ kind: "heading", start, end: last, subject: first.place, listener });
    } else if (isTitle && isHeading(lower(start))) landmarks.push({ kind: "break", start, end });

    const [greeted] = people;
    const isGreeting = greeted?.end < start + 6 && has(salutations, start, Math.min(start + 2, greeted.end));
    if (isGreeting && (greeted.end === end || /^[,:!]/.test(words.form(greeted.end + 1))))
      landmarks.push({ kind: "greeting", start, end, listener: greeted.place });

    // A job title or an address may follow the name, on lines of their own.
    const signer = people.find((person) => {
      const after = person.end + (words.form(person.end + 1) === "." ? 2 : 1);
      if (!person.isName || end - person.end > SHORT || !(after > end || words.startsLine(after))) return false;
      if (person.start === start) return after > end || words.form(start - 1) === ",";
      const from = Math.max(words.sentenceAt(person.start - 1).start, person.start - SHORT);
      const isSetOff = words.startsLine(person.start) || (words.form(person.start - 1) === "," && from === start);
      return isSetOff && has(closings, from, person.start) && !(isGreeting && person.place === greeted.place);
    });
    if (signer) {
      const isBare = signer.start === start && !has(closings, Math.max(start - 4, 0), start);
      landmarks.push({ kind: "signature", start, end, subject: signer.place, isBare });
    }
  }
  return landmarks;
}
