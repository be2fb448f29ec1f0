/** Finds the parts of a book whose headings say who tells them: "Told by Anna", or only "Chapter 2: Anna". */
import { overlapping } from "../../core/structure.js";
import { endsIn } from "../../lang/dialogue.js";
import { divisionOf, isUnnumbered, speltNumber } from "../../lang/layout.js";
import { titleOf } from "../../lang/names.js";
import { withDashes } from "./dashes.js";
import type { Formula } from "./formulas.js";
import { findQuotes } from "./quotes.js";
import type { Tags } from "./tags.js";
import type { Stretch, Words } from "./words.js";

/** What stands below a heading. The subject is a mention of its narrator. */
export interface Narrative extends Stretch {
  subject: number;
  heading: Stretch;
}

/** A short paragraph that starts a part of the book. */
interface Heading extends Stretch {
  subject?: number;
  /** The words of that name, where the heading may as well say whom the part is about. */
  name?: string[];
  /** Whether it is that of a numbered chapter, of which one narrative may hold several. */
  isChapter: boolean;
}

/** In words. */
const [LONGEST_HEADING, LONGEST_NAME] = [24, 4];
/** A narrator says "I" once in so many words at least, and so many times for each time that they name themselves. */
const [SPARSEST, SELF_NAMING] = [200, 50];

export function findNarratives(words: Words, tags: Tags, formulas: Formula[]): Narrative[] {
  const signed = new Set(formulas.flatMap(({ kind, isBare, start }) => (kind === "signature" && !isBare ? start : [])));
  const headings = headingsOf(words, tags).filter(({ start }) => !signed.has(start));
  const parts = headings.flatMap((heading, at) => {
    if (heading.subject === undefined) return [];
    // A heading that stands right above a chapter's holds for the chapters that follow.
    const isPlain = (one?: Heading) => one?.isChapter && one.subject === undefined;
    const isAbove = headings[at + 1]?.start === heading.end + 1;
    let next = at + 1;
    while (isAbove && isPlain(headings[next])) next++;
    return {
      heading,
      subject: heading.subject,
      start: heading.end + 1,
      end: (headings[next]?.start ?? words.length) - 1,
    };
  });
  const doubtful = parts.filter(({ heading }) => heading.name);
  const told = new Set(toldByNamed(words, tags, doubtful));
  return parts.filter((part) => !part.heading.name || told.has(part));
}

function headingsOf(words: Words, { mentions }: Tags): Heading[] {
  const lower = (start: number, end: number) =>
    words.forms
      .slice(start, end + 1)
      .join(" ")
      .toLowerCase();
  // The network may miss a name in a heading, so any mention of that name will do.
  const people = new Map<string, number>();
  for (const [place, { run, isAnimate }] of mentions.entries())
    if (run && isAnimate && !people.has(lower(run.start, run.end))) people.set(lower(run.start, run.end), place);
  const personAt = (start: number, end: number) =>
    words.isLowerCase(start) ? undefined : people.get(lower(start, end));

  const headings: Heading[] = [];
  for (let start = 0, end = 0; start < words.length; start = ++end) {
    while (end + 1 < words.length && !words.startsParagraph(end + 1)) end++;
    if (end - start >= LONGEST_HEADING || /^[\p{Pi}\p{Pd}"'„]/u.test(words.form(start))) continue;
    const title = words.forms.slice(start, end + 1).join(" ");
    const heading: Heading = { start, end, isChapter: divisionOf(title) === "chapter" && !isUnnumbered(title) };
    for (let at = start, verbs = 0; at <= end && heading.subject === undefined; verbs += Number(words.isVerb(at++))) {
      const before = words.forms.slice(start, at).join(" ");
      const isByline = verbs <= 1 && endsIn("bylines", before, words.language);
      if (!isByline && !(end - at < LONGEST_NAME && isNumbering(before))) continue;
      let last = at;
      while (last < end && (!words.isPunctuation(last + 1) || words.form(last + 1) === "-")) last++;
      if (!isByline && last < end - Number(words.form(end) === "." && !words.isCapitalised(at))) continue;
      heading.subject = personAt(at, last);
      // The tale that a chapter's title announces may be quoted in it.
      if (heading.subject !== undefined && (!isByline || heading.isChapter)) heading.name = lower(at, last).split(" ");
    }
    const range = words.nodes[start].range;
    const isMarked = range && overlapping(words.document.structure?.headings ?? [], range).length > 0;
    const isWriting = /^\P{Ll}+$/u.test(title) && words.language.dialogue.writings.has(lower(end, end));
    if (heading.subject !== undefined || isMarked || isWriting || divisionOf(title)) headings.push(heading);
  }
  return headings;
}

/** What may stand before a title: nothing, "2." or "Chapter Two:". */
function isNumbering(before: string): boolean {
  const number = before.replace(/[\s.:|–—-]+$/, "");
  if (/^(?:\d*|[IVXL]+)$/.test(number) || speltNumber(number)) return true;
  return divisionOf(number) !== undefined && number.replaceAll(" - ", "-").split(" ").length <= 2;
}

/**
 * Those of the parts under a bare name that are told by its bearer: they say "I", and do not tell of that person.
 * It must be so with most of them and with several people, one of whom comes back or is told of by another.
 */
function toldByNamed<T extends Stretch & { heading: Heading }>(words: Words, tags: Tags, parts: T[]): T[] {
  const nameOf = ({ heading }: T) => heading.name?.at(-1) ?? "";
  // A name that ends the text is a signature, and so are those before it.
  if (new Set(parts.map(nameOf)).size < 2 || parts.at(-1)?.start === words.length) return [];
  const named = new Set<string>();
  const told = parts.filter((part) => {
    const quotes = withDashes(words, tags, findQuotes(words, part), part);
    const names: string[] = [];
    let selves = 0;
    for (let at = part.start, next = 0; at <= part.end; at++) {
      if (quotes[next]?.start === at) at = quotes[next++].end;
      else if (words.pronoun(at)?.person === "I") selves++;
      else if (
        words.isCapitalised(at) &&
        !endsIn("introductions", words.forms.slice(Math.max(at - 3, 0), at).join(" "), words.language)
      )
        names.push(words.form(at).toLowerCase());
    }
    // Relatives share a surname, and anybody a title.
    const own = part.heading.name?.find((word) => !titleOf(word, words.language));
    const isOwn =
      selves * SPARSEST > part.end - part.start && names.filter((name) => name === own).length * SELF_NAMING <= selves;
    for (const name of isOwn ? names : []) named.add(name);
    return isOwn;
  });
  const people = new Set(told.map(({ heading }) => String(heading.name)));
  const isShown =
    people.size < told.length || told.some(({ heading }) => heading.name?.some((word) => named.has(word)));
  return people.size > 1 && isShown && 3 * told.length >= 2 * parts.length ? told : [];
}
