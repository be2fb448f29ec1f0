/** Takes off a PDF's pages what stands above and below their text: titles that run through the file, and page numbers. */
import { groupBy } from "../../core/group-by.js";
import { bodySizeOf, type Line } from "./pdf-paragraphs.js";

/** How many rows at the top of a page, and at its bottom, may be such. */
const ROWS = 2;
const PAGE_NUMBER = /^[\p{P}\s]*(?:\d{1,4}|[ivxl]{1,7})[\p{P}\s]*$/u;

export function withoutRunningHeads(pages: Line[][]): Line[][] {
  const body = bodySizeOf(pages.flat());
  // A larger line that comes again is a heading, such as "Chapter 2".
  const margins = pages
    .flatMap((lines) => [...outerRows(lines, 1), ...outerRows(lines, -1)])
    .filter(({ size }) => size < 1.15 * body);
  const heightOf = (line: Line) => `${Math.round(line.y / 3)} ${Math.round(line.size)}`;
  const alike = groups(margins, (line) => `${heightOf(line)} ${line.text.replace(/\d+/g, "0")}`);
  const running = new Set(
    margins.filter(({ text, size, isAtEdge }) => PAGE_NUMBER.test(text) || (isAtEdge && size < 0.9 * body)),
  );
  for (const lines of alike) {
    // They stand on every page or on every other, which the first lines of chapters do not.
    const isRunning = lines.some(
      (line, i) => i > 0 && line.page - lines[i - 1].page <= 2 && line.page > lines[i - 1].page,
    );
    if (isRunning && lines.length >= Math.min(3, Math.ceil(pages.length / 2)))
      for (const line of lines) running.add(line);
  }
  // The title of a short chapter stands only once, but where the others do.
  for (const lines of groups(margins, heightOf)) {
    if (lines.filter((line) => running.has(line)).length > 0.7 * lines.length)
      for (const line of lines) running.add(line);
  }
  const kept = pages.map((lines) => lines.filter((line) => !running.has(line)));
  return kept.some((lines) => lines.length > 0) ? kept : pages;
}

/** The lines of the first or the last rows, if more than a line's spacing parts them from the rest. */
function outerRows(lines: Line[], direction: 1 | -1): Line[] {
  const sorted = lines.toSorted((a, b) => direction * (a.y - b.y));
  let rows = 0;
  for (const [index, line] of sorted.entries()) {
    const gap = Math.abs((sorted[index + 1]?.y ?? Number.POSITIVE_INFINITY) - line.y);
    if (gap > 1.9 * line.size) return sorted.slice(0, index + 1);
    if (gap > line.size / 2 && ++rows === ROWS) break;
  }
  return [];
}

function groups(lines: Line[], keyOf: (line: Line) => string): Iterable<Line[]> {
  return groupBy(new Set(lines), keyOf).values();
}
