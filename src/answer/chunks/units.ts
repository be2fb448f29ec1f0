/** Divides a text into what a chunk should not cut, and groups that into sections. */
import { type Extent, merged, overlapping, type Structure } from "../../core/structure.js";
import type { Range } from "../../text/surface.js";

/** A sentence with the Markdown around it, a heading, a block of code, a table's row, or what lies between these. */
export interface Unit extends Extent {
  kind: "sentence" | "heading" | "block";
}

/** In order. Together they hold all of the text but its white space. */
export function unitsOf(text: string, sentences: Range[], { headings, blocks, chapters }: Structure): Unit[] {
  const whole = merged([...headings, ...blocks].map((part) => withMarkers(text, part)));
  const cuts = [...sentenceCuts(text, sentences), ...chapters.map(({ start }) => start)]
    .filter((cut) => overlapping(whole, [cut, cut]).length === 0)
    .concat(
      0,
      text.length,
      whole.flatMap(({ start, end }) => [start, end]),
    )
    .sort((a, b) => a - b);
  const prose = sentences.map(([start, end]) => ({ start, end }));
  return cuts.slice(1).flatMap((cut, at): Unit[] => {
    const range = trimmed(text, [cuts[at], cut]);
    const has = (parts: Extent[]) => overlapping(parts, range).length > 0;
    const kind = has(headings) ? "heading" : has(prose) && !has(blocks) ? "sentence" : "block";
    return range[0] < range[1] ? [{ start: range[0], end: range[1], kind }] : [];
  });
}

/** A sentence keeps the marks that touch its end, and those that open its line. */
function* sentenceCuts(text: string, sentences: Range[]): Iterable<number> {
  let end = 0;
  for (const [start, next] of [...sentences, [text.length, text.length]]) {
    const gap = text.slice(end, start);
    const closing = end === 0 ? 0 : gap.search(/\s|$/);
    yield* [end + closing, end + Math.max(closing, gap.lastIndexOf("\n"))];
    end = next;
  }
}

/** With the marks of a list or a quotation that open its line. */
function withMarkers(text: string, { start, end }: Extent): Extent {
  const markers = /(?:^|\n)((?:[ \t>*+-]|\d+[.)] )*)$/.exec(text.slice(Math.max(0, start - 40), start));
  return { start: start - (markers?.[1].length ?? 0), end };
}

/** A section runs from a heading, or the start of a chapter, to the next. A tiny one opens the section after it. */
export function sectionsOf(units: Unit[], { chapters }: Structure, isTiny: (body: Range) => boolean): Unit[][] {
  const sections: Unit[][] = [];
  let body: Range | undefined;
  let chapter: Extent | undefined;
  for (const unit of units) {
    const [own] = overlapping(chapters, [unit.start, unit.start]);
    const opens = unit.kind === "heading" || own !== chapter;
    if (sections.length === 0 || (opens && body && !isTiny(body))) {
      sections.push([]);
      body = undefined;
    }
    sections[sections.length - 1].push(unit);
    if (unit.kind !== "heading") body = [body?.[0] ?? unit.start, unit.end];
    chapter = own;
  }
  return sections;
}

export function trimmed(text: string, [start, end]: Range): Range {
  let [from, to] = [start, end];
  while (from < to && /\s/.test(text[from])) from++;
  while (from < to && /\s/.test(text[to - 1])) to--;
  return [from, to];
}
