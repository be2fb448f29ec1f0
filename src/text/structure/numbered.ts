/** Finds the chapters that have a number, but no word such as "Chapter". Lists, stanzas and pages have numbers too. */
import { groupBy } from "../../core/group-by.js";
import type { Extent } from "../../core/structure.js";
import { romanValue, speltNumber } from "../../lang/layout.js";

interface Line extends Extent {
  title: string;
}

interface Numbered<T> {
  line: T;
  value: number;
  /** The words after the number. */
  name?: string;
  /** The chapters of one book are all headed alike. */
  style: string;
}

/** "IV.", "01 My Home" or "2. The Door". */
const FIGURES = /^(?:(\d{1,3})|([IVXLC]{1,8}))(?:\.?$|(?:[.:)]? | ?[.:]?(?:[–—]|--?) ?)(["“‘'«„¿¡]?[\p{Lu}\p{Lo}].*))/u;
/** "Four" or "Twenty-One: The Door". */
const WORDS = /^(\p{Lu}[\p{L} -]{1,20}?)(?:\.?$|(?:[.:]| ?[–—]| -) ?(["“‘'«„¿¡]?\p{Lu}.*))/u;
/** In characters: most chapters, and the mean of those without a title, which must be longer than a page. */
const [SHORTEST, SHORTEST_MEAN] = [1000, 4000];
/** How far a lone number may be from the one before it. */
const WIDEST_GAP = 5;
const SENTENCE = /\p{Ll}\.$/u;

/** Of a text's short lines, those that count its chapters. */
export function numberedChapters<T extends Line>(lines: T[], text: string): T[] {
  const numbered = lines.flatMap((line) => numberOf(line, text) ?? []);
  const styles = Array.from(groupBy(numbered, ({ style }) => style).values(), (alike) => {
    const runs = runsOf(withoutLists(alike, text));
    const found = runs.filter((run) => isSpread(run) || (run === runs[0] && isOutline(run, text))).flat();
    return alike[0].name || found.length * SHORTEST_MEAN < text.length ? found : [];
  });
  // The sections within chapters count from 1 again and again, and so seldom get as far.
  const highest = (found: Numbered<T>[]) => found.reduce((most, { value }) => Math.max(most, value), 0);
  return (styles.sort((a, b) => highest(b) - highest(a))[0] ?? []).map(({ line }) => line);
}

function numberOf<T extends Line>(line: T, text: string): Numbered<T> | undefined {
  const [, digits, roman, title] = FIGURES.exec(line.title) ?? [];
  const [, words, name = title] = (!digits && !roman && WORDS.exec(line.title)) || [];
  const value = words ? speltNumber(words) : roman ? romanValue(roman) : Number(digits);
  // A title has its paragraph to itself, and is no sentence.
  const isApart = /^[ \t]*\r?\n[ \t]*\r?\n/.test(text.slice(line.end, line.end + 24));
  if (!value || (name && (!isApart || /[,;:]$/.test(name) || (SENTENCE.test(name) && !isCapitalised(name)))))
    return undefined;
  return { line, value, name, style: [!digits, !roman, !name].join() };
}

/** Whether each of its longer words has a capital. */
const isCapitalised = (title: string) => /^\p{Lu}/u.test(title) && !/ \p{Ll}{5}/u.test(title);

/** The items of a list, or of a table of contents, follow each other with no sentence between them. */
function withoutLists<T extends Line>(all: Numbered<T>[], text: string): Numbered<T>[] {
  const adjoin = (one?: Numbered<T>, next?: Numbered<T>) => {
    if (!one || next?.value !== one.value + 1 || next.line.start - one.line.end >= SHORTEST) return false;
    return !/\p{STerm}/u.test(text.slice(one.line.end, next.line.start));
  };
  return all.filter((one, at) => !adjoin(all[at - 1], one) && !adjoin(one, all[at + 1]));
}

/** Each run counts up from 1, and may miss a number, or several that do not come later. */
function runsOf<T>(all: Numbered<T>[]): Numbered<T>[][] {
  const runs: Numbered<T>[][] = [];
  const byLast = new Map<number, Numbered<T>[]>();
  const lastPlace = new Map(all.map(({ value }, at) => [value, at]));
  let latest = 0;
  for (const [at, one] of all.entries()) {
    const goesOn = all[at + 1]?.value === one.value + 1 || (!one.name && one.value - latest <= WIDEST_GAP);
    const skips = latest > 1 && one.value > latest && goesOn && (lastPlace.get(latest + 1) ?? 0) < at;
    const last = [one.value - 1, one.value - 2].find((value) => byLast.has(value)) ?? (skips ? latest : 0);
    const run = one.value === 1 ? [] : byLast.get(last);
    if (!run) continue;
    if (run.push(one) === 1) runs.push(run);
    byLast.delete(last);
    latest = one.value;
    byLast.set(one.value, run);
  }
  return runs;
}

function isSpread(run: Numbered<Line>[]): boolean {
  const long = run.filter(({ line }, at) => run[at + 1]?.line.start - line.end >= SHORTEST);
  return 2 * long.length > run.length - 1;
}

/** Short chapters must show more: titles with capitals, and no sentence that leads up to them as to a list. */
function isOutline(run: Numbered<Line>[], text: string): boolean {
  const isTitled = run.every(({ name }) => name && isCapitalised(name) && !SENTENCE.test(name));
  return run.length > 2 && isTitled && !/\p{Ll}[.!?:]\s/u.test(text.slice(0, run[0].line.start));
}
