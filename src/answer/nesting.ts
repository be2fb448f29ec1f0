import type { Range } from "../text/surface.js";

export interface Span<T> {
  range: Range;
  value: T;
}

export interface Markup<T> {
  /** `inside` lists the spans around the text, the outermost first. */
  text(text: string, inside: readonly T[]): string;
  /** Where two spans cross, the inner one is closed and opened again; `real` is false for those two. */
  open(value: T, real: boolean): string;
  close(value: T, real: boolean): string;
}

/** The stretch `[from, to]` of a text, with marks around the spans in it that nest as the tags of HTML must. */
export function markUp<T>(text: string, [from, to]: Range, spans: Span<T>[], markup: Markup<T>): string {
  const open: Span<T>[] = [];
  let written = "";
  let at = from;

  function writeUpTo(position: number): void {
    const inside = open.map(({ value }) => value);
    if (position > at) written += markup.text(text.slice(at, position), inside);
    at = position;
  }

  function advanceTo(position: number): void {
    for (;;) {
      const end = open.reduce((least, { range }) => Math.min(least, range[1]), Number.POSITIVE_INFINITY);
      if (end > position) break;
      writeUpTo(end);
      const closed = open.splice(open.findIndex(({ range }) => range[1] === end));
      for (const { range, value } of closed.toReversed()) written += markup.close(value, range[1] === end);
      for (const span of closed.filter(({ range }) => range[1] > end)) {
        written += markup.open(span.value, false);
        open.push(span);
      }
    }
    writeUpTo(position);
  }

  // A span without width stands before the spans that start at its place.
  const order = ({ range: [start, end] }: Span<T>) => (start === end ? Number.MAX_SAFE_INTEGER : end);
  for (const span of spans.toSorted((a, b) => a.range[0] - b.range[0] || order(b) - order(a))) {
    advanceTo(span.range[0]);
    written += markup.open(span.value, true);
    open.push(span);
  }
  advanceTo(to);
  return written;
}
