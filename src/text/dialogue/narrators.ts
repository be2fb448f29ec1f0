/** Finds the parts of a book whose headings say who tells them: "Told by Anna", or only "Chapter 2: Anna". */
import { groupBy } from "../../core/group-by.js";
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
  /** The words of that name. */
  name?: string[];
  /** Whether the heading may as well say whom the part is about. */
  isDoubtful?: boolean;
  /** Whether it is that of a numbered chapter, of which one narrative may hold several. */
  isChapter: boolean;
}

/** In words. */
const [LONGEST_HEADING, LONGEST_NAME, OPENING, LONGEST_REVIEW] = [24, 4, 60, 1500];
/** A narrator says "I" once in so many words at least, and so many times for each time that they name themselves. */
const [SPARSEST, SELF_NAMING] = [200, 50];

interface Part extends Narrative {
  heading: Heading;
  hasChapters: boolean;
}

export function findNarratives(words: Words, tags: Tags, formulas: Formula[]): Narrative[] {
  const signed = new Set(formulas.flatMap(({ kind, isBare, start }) => (kind === "signature" && !isBare ? start : [])));
  const headings = headingsOf(words, tags).filter(({ start }) => !signed.has(start));
  const parts = headings.flatMap((heading, at): Part | [] => {
    if (heading.subject === undefined) return [];
    // A heading that stands right above a chapter's holds for the chapters that follow.
    const isPlain = (one?: Heading) => one?.isChapter && one.subject === undefined;
    const isAbove = headings[at + 1]?.start === heading.end + 1;
    let next = at + 1;
    while (isAbove && isPlain(headings[next])) next++;
    return {
      heading,
      subject: heading.subject,
      hasChapters: next > at + 1,
      start: heading.end + 1,
      end: (headings[next]?.start ?? words.length) - 1,
    };
  });
  const about = subjectsOf(words, tags, parts);
  const doubtful = parts.filter(({ heading }) => heading.isDoubtful);
  const credited = parts.filter(({ heading }) => !heading.isDoubtful && !about.has(String(heading.name)));
  const told = new Set([...toldByNamed(words, tags, doubtful, about), ...toldByCredited(words, tags, credited)]);
  return parts.filter((part) => told.has(part));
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
      heading.name = lower(at, last).split(" ");
      // The tale that a chapter's title announces may be quoted in it.
      heading.isDoubtful = !isByline || heading.isChapter;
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

/** The names whose parts mostly open with a "he" or "she" that can only be the heading's: "I remember his hands". */
function subjectsOf(words: Words, { mentions }: Tags, parts: Part[]): Set<string> {
  const people = new Set(mentions.flatMap(({ end, isAnimate }) => (isAnimate && !words.pronoun(end) ? end : [])));
  const opensWithThem = ({ start, end }: Part) => {
    for (let at = start; at <= Math.min(end, start + OPENING) && !people.has(at); at++)
      if (/^s?he$/.test(words.pronoun(at)?.person ?? "")) return true;
    return false;
  };
  const byName = [...groupBy(parts, ({ heading }) => String(heading.name))];
  return new Set(byName.flatMap(([name, own]) => (2 * own.filter(opensWithThem).length > own.length ? name : [])));
}

/** How often a part says "I" outside quotations, and the names that it tells of there. */
function narrationOf(words: Words, tags: Tags, part: Part) {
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
  return { part, selves, names };
}

type Narration = ReturnType<typeof narrationOf>;

/** Whether one of the people who head these parts comes back, or is told of by another. */
function areCharacters(told: Narration[]): boolean {
  const named = new Set(told.flatMap(({ part, names }) => names.filter((name) => !part.heading.name?.includes(name))));
  const people = told.map(({ part }) => part.heading.name ?? []);
  return new Set(people.map(String)).size < people.length || people.flat().some((word) => named.has(word));
}

/** A short text's "Narrated by Anna" may be a credit of the recording that it reviews. */
function toldByCredited(words: Words, tags: Tags, parts: Part[]): Part[] {
  const isBook = parts.some(({ start, end, hasChapters }) => hasChapters || end - start > LONGEST_REVIEW);
  return isBook || areCharacters(parts.map((part) => narrationOf(words, tags, part))) ? parts : [];
}

/**
 * Those of the parts under a bare name that are told by its bearer: they say "I", and do not tell of that person.
 * It must be so with most of them and with several people.
 */
function toldByNamed(words: Words, tags: Tags, parts: Part[], about: Set<string>): Part[] {
  const nameOf = ({ heading }: Part) => heading.name?.at(-1) ?? "";
  // A name that ends the text is a signature, and so are those before it.
  if (new Set(parts.map(nameOf)).size < 2 || parts.at(-1)?.start === words.length) return [];
  const isOwn = ({ part, selves, names }: Narration) => {
    // Relatives share a surname, and anybody a title.
    const own = part.heading.name?.find((word) => !titleOf(word, words.language)) ?? nameOf(part);
    const namings = names.filter((name) => name === own).length;
    return selves * SPARSEST > part.end - part.start && namings * SELF_NAMING <= selves;
  };
  const open = parts.filter(({ heading }) => !about.has(String(heading.name)));
  const told = open.map((part) => narrationOf(words, tags, part)).filter(isOwn);
  const people = new Set(told.map(({ part }) => String(part.heading.name)));
  return people.size > 1 && areCharacters(told) && 3 * told.length >= 2 * parts.length
    ? told.map(({ part }) => part)
    : [];
}
