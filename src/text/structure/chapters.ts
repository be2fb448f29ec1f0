import type { Chapter, Heading } from "../../core/structure.js";
import { divisionOf } from "../../lang/layout.js";

/** A book's chapters: its headings that say they are such, or else those of the highest level that has several. */
export function chaptersOf(headings: readonly Omit<Heading, "end">[], length: number): Chapter[] {
  const named = headings.filter(({ title }) => divisionOf(title) === "chapter");
  const levels = [...new Set(headings.map(({ level }) => level))].sort((a, b) => a - b);
  const highest = levels.map((top) => headings.filter(({ level }) => level === top)).find(({ length }) => length > 1);
  const starts = named.length > 1 || !highest ? named : highest;
  return starts.map(({ start, title }, index) => ({ start, end: starts[index + 1]?.start ?? length, title }));
}
