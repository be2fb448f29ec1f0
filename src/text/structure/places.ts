/** Tells where in a document a stretch of its text stands. */
import type { Document } from "../../core/document.js";
import { emptyStructure, type Heading, mapParts, overlapping, type Structure } from "../../core/structure.js";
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
export function structureOf(
  { structure, markup }: Pick<Document, "structure" | "markup">,
  view: "source" | "plain" = "source",
): Structure {
  if (!structure) return emptyStructure();
  if (!markup || view === "source") return structure;
  return mapParts(structure, (parts) =>
    parts.flatMap((part) => {
      const [start, end] = toPlain(markup, [part.start, part.end]);
      return start < end ? { ...part, start, end } : [];
    }),
  );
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
    // A footnote follows its paragraph, which may end on the next page.
    const numbers = overlapping(pages, range)
      .map(({ number }) => number)
      .sort((a, b) => a - b);
    const spoken = overlapping(cues, range);
    return {
      headings: overlapping(sections, opening)[0]?.above.map(({ title }) => title) ?? [],
      ...(chapter && { chapter: { number: chapter.number, title: chapter.title } }),
      ...(numbers.length > 0 && { pages: [numbers[0], numbers[numbers.length - 1]] }),
      ...(spoken.length > 0 && { time: { start: spoken[0].from, end: spoken[spoken.length - 1].to } }),
    };
  };
}
