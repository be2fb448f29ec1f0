/** Takes off a PDF's pages what stands above and below their text: titles that run through the file, and page numbers. */
import { groupBy } from "../../core/group-by.js";
import { divisionOf } from "../../lang/layout.js";
import { bodySizeOf, type Line } from "./pdf-paragraphs.js";

/** How many rows at the top of a page, and at its bottom, may be such. */
const ROWS = 2;
/** In characters. */
const LONGEST = 300;
const PAGE_NUMBER = /^[\p{P}\s]*(?:(\d{1,4})|[ivxl]{1,7})[\p{P}\s]*$/u;
/** A whole number that is no part of a date or an amount. */
const NUMBER = /(?<!\d[.,:]?|\d[/-]\d+[/-])\d+(?![.,:]?\d|[/-]\d+[/-]\d)/g;
/** A number that says it is a page's. */
const NAMED_PAGE = /(?<!\p{L})(?:page(?: ?id)?|p[aá]g(?:ina)?|seite|side|blz|стр|pg|[ps](?=\.))[.:# ]{1,4}(\d+)/giu;
/** Lawyers stamp such a number at the foot of each page. */
const BATES = /^\p{Lu}[\p{Lu}_-]{1,20}0\d{4,}$/u;
/** A browser prints the address and the page's number at the foot, and the time and the title in the same type above. */
const PRINTED = /^(?:https?|file):\/\/\S+ (?:\| )?(?:\d+\/\d+|\p{L}+ \d+ \p{L}+ \d+)$/u;
const MID_SENTENCE = /^\p{Ll}+\p{P}?(?: \S+){4}/u;

const heightOf = ({ y, size }: Line) => `${Math.round(y / 3)} ${Math.round(size)}`;

export function withoutRunningHeads(pages: Line[][]): Line[][] {
  const body = bodySizeOf(pages.flat());
  const feet = new Set(pages.flatMap((lines) => outerRows(lines, -1)));
  const rows = new Set([...pages.flatMap((lines) => outerRows(lines, 1)), ...feet]);
  // A larger line that comes again is a heading, such as "Chapter 2".
  const small = [...rows].filter(({ size, text }) => size < 1.15 * body && text.length <= LONGEST);
  const outer = small.filter(({ isInMargin }) => isInMargin);
  // Invoices may be numbered in a row too, but no sentence runs from one to the next.
  const openings = pages.flatMap((lines) => lines.find((line) => !rows.has(line)) ?? []);
  const continued = new Set(openings.flatMap(({ text, page }) => (MID_SENTENCE.test(text) ? page : [])));
  const isPaging = (line: Line) => continued.has(line.page) || (feet.has(line) && BATES.test(line.text));
  const counting = [
    ...runsOf(small, (line) => countsOf(line, "plain")),
    ...runsOf(outer, (line) => countsOf(line, "any")).filter((run) => run.some(isPaging)),
  ];
  const typeOf = ({ page, size }: Line) => `${page} ${size}`;
  const printed = new Set(outer.filter(({ text, size }) => size < body && PRINTED.test(text)).map(typeOf));
  const data = dataAmong(outer, new Set(counting.flat()));
  const margins = outer.filter((line) => !data.has(line));
  const runs = [...counting, ...runsOf(margins, ({ text }) => (PAGE_NUMBER.test(text) ? [] : [text]))];
  const running = new Set([
    ...margins.filter(isOwnNumber),
    ...outer.filter((line) => printed.has(typeOf(line))),
    ...runs.filter(({ length }) => length >= Math.min(3, Math.ceil(pages.length / 2))).flat(),
  ]);
  // The title of a short chapter stands only once, but where the others do.
  for (const lines of groupBy(outer, heightOf).values()) {
    if (lines.filter((line) => running.has(line)).length > 0.7 * lines.length)
      for (const line of lines) if (!data.has(line)) running.add(line);
  }
  const kept = pages.map((lines) => lines.filter((line) => !running.has(line)));
  return kept.some((lines) => lines.length > 0) ? kept : pages;
}

/** The lines of the first or the last rows, if more than a line's spacing parts them from the rest. */
function outerRows(lines: Line[], direction: 1 | -1): Line[] {
  const sorted = lines.toSorted((a, b) => direction * (a.y - b.y));
  const rows = sorted.flatMap((line, index) => {
    const gap = Math.abs((sorted[index + 1]?.y ?? Number.POSITIVE_INFINITY) - line.y);
    return gap > line.size / 2 ? { line, gap, end: index + 1 } : [];
  });
  const last = rows.slice(0, ROWS).findIndex(({ line, gap }) => gap > 1.9 * line.size);
  if (last < 0) return [];
  // The rows of a table stand far apart too, but evenly.
  const [{ gap, end }, next, after] = rows.slice(last);
  const isEven = after && Math.abs(next.gap - after.gap) < 1 && Math.abs(gap - next.gap) < 0.25 * gap;
  return isEven ? [] : sorted.slice(0, end);
}

/** Lines with one height and key, on every page or on every other, which the first lines of chapters are not. */
function runsOf(lines: Line[], keysOf: (line: Line) => string[]): Line[][] {
  const keyed = lines.flatMap((line) => keysOf(line).map((key) => ({ line, key: `${heightOf(line)} ${key}` })));
  return [...groupBy(keyed, ({ key }) => key).values()]
    .map((group) => group.map(({ line }) => line))
    .filter((run) => run.some(({ page }, i) => [1, 2].includes(page - run[i - 1]?.page)));
}

/** For each number that could be the page's, the line with that number's distance from the page's place in the file. */
function countsOf({ text, page, isInMargin }: Line, numbers: "plain" | "any"): string[] {
  const named = text.replace(NAMED_PAGE, (_, number) => `\n${Number(number) - page}\n`);
  const counts = Array.from(text.matchAll(NUMBER)).flatMap(({ 0: number, index }) => {
    const [before, after] = [text.slice(0, index), text.slice(index + number.length)];
    // A journal's pages may count from 4711, but so may invoices, whose numbers follow a label.
    const isLabelled = /\p{L}/u.test(before) && !/[^.:#] \| $/.test(before);
    const isPlain = isInMargin ? !isLabelled || Number(number) <= page : PAGE_NUMBER.test(text);
    return isPlain || numbers === "any" ? `${before}\n${Number(number) - page}\n${after}` : [];
  });
  return named === text ? counts : [named, ...counts];
}

/** Lines that differ only in numbers which do not count the pages, such as totals and dates. */
function dataAmong(lines: Line[], counting: Set<Line>): Set<Line> {
  const others = lines.filter((line) => !counting.has(line) && !PAGE_NUMBER.test(line.text) && !divisionOf(line.text));
  const alike = groupBy(others, (line) => `${heightOf(line)} ${line.text.replace(/\d+(?:[.,]\d+)*/g, "0")}`);
  return new Set([...alike.values()].filter((group) => group.some(({ text }) => text !== group[0].text)).flat());
}

/** Whether a line is its page's number even if no other page has one. A cover may not count. */
function isOwnNumber({ text, page }: Line): boolean {
  const found = PAGE_NUMBER.exec(text);
  return found !== null && (!found[1] || [page, Math.max(page - 1, 1)].includes(Number(found[1])));
}
