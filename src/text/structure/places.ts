/** Tells where in a document a stretch of its text stands. */
import type { Document } from "../../core/document.js";
import { type Extent, emptyStructure, type Heading, overlapping, type Structure } from "../../core/structure.js";
import { toPlain } from "../markup/offsets.js";

type Range = readonly [start: number, end: number];

export interface Place {
  /** The titles of the sections that the stretch starts in, the outermost first. */
  headings: string[];
  /** Chapters count from 1, in the order of the text. What stands before the first has none. */
  chapter?: { number: number; title?: string };
  /** The pages on which it starts and ends. */
  pages?: [first: number, last: number];
  /** In seconds. */
  time?: { start: number; end?: number };
}

/** A document's structure, with offsets into its text or into what a reader sees of it, as `Surface` has them. */
export function structureOf({ structure, markup }: Document, view: "source" | "plain" = "source"): Structure {
  if (!structure) return emptyStructure();
  if (!markup || view === "source") return structure;
  const convert = (parts: Extent[]) =>
    parts.flatMap((part) => {
      const [start, end] = toPlain(markup, [part.start, part.end]);
      return start < end ? { ...part, start, end } : [];
    });
  return Object.fromEntries(Object.entries(structure).map(([name, parts]) => [name, convert(parts)])) as never;
}

/** Gives the place of any range of the text that the structure describes. */
export function placesIn({ headings, chapters, pages, cues }: Structure): (range: Range) => Place {
  let above: Heading[] = [];
  const sections = headings.map((heading, index) => {
    above = [...above.filter(({ level }) => level < heading.level), heading];
    return { start: heading.start, end: headings[index + 1]?.start ?? Number.POSITIVE_INFINITY, above };
  });
  const numbered = chapters.map((chapter, index) => ({ ...chapter, number: index + 1 }));
  return (range) => {
    const opening = [range[0], range[0]] as const;
    const [chapter] = overlapping(numbered, opening);
    const [sheets, spoken] = [overlapping(pages, range), overlapping(cues, range)];
    return {
      headings: overlapping(sections, opening)[0]?.above.map(({ title }) => title) ?? [],
      ...(chapter && { chapter: { number: chapter.number, title: chapter.title } }),
      ...(sheets.length > 0 && { pages: [sheets[0].number, sheets[sheets.length - 1].number] }),
      ...(spoken.length > 0 && { time: { start: spoken[0].from, end: spoken[spoken.length - 1].to } }),
    };
  };
}
