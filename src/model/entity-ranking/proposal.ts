/** A chunk's candidate spans, the choice among them, and the inputs that score and embed them. */

import { sentencesOf } from "../common/items.js";
import { IMPOSSIBLE, indices } from "../common/numbers.js";
import type { Span } from "../common/spans.js";
import type { Feeds } from "../nn/ops.js";
import type { Chunk } from "./chunks.js";
import type { EntityRankingConfig } from "./config.js";

export interface Candidate extends Span {
  /** Its place among the proposal's scores. */
  cell: number;
}

/** The order in which mentions meet the memory: by start, the shorter first. */
export function readingOrder(a: Span, b: Span): number {
  return a.start - b.start || a.end - b.end;
}

/** The spans of whole items inside one sentence that are short enough. */
export function candidatesOf(chunk: Chunk, { spanLength }: EntityRankingConfig): Candidate[] {
  const candidates: Candidate[] = [];
  for (const [first, next] of sentencesOf(chunk)) {
    for (let start = first; start < next; start++) {
      for (let end = start; end < next; end++) {
        const width = chunk.last(end) - chunk.first(start);
        if (width >= spanLength) break;
        candidates.push({ start, end, head: start, cell: (start - chunk.start) * spanLength + width });
      }
    }
  }
  return candidates;
}

/** The best `spanRatio x length` candidates, in reading order. */
export function best(candidates: Candidate[], scores: Float32Array, chunk: Chunk, config: EntityRankingConfig) {
  return candidates
    .toSorted((a, b) => scores[b.cell] - scores[a.cell])
    .slice(0, Math.ceil(config.spanRatio * chunk.length))
    .sort(readingOrder);
}

export function proposeFeeds(chunk: Chunk, { spanLength }: EntityRankingConfig): Feeds {
  const firsts = Array.from({ length: chunk.end - chunk.start }, (_, i) => chunk.first(chunk.start + i) - chunk.offset);
  const widths = Array.from({ length: spanLength }, (_, width) => width);
  return {
    firsts: indices(firsts, [firsts.length, 1]),
    inside: inside(chunk, firsts, spanLength),
    outside: { data: outside(widths, spanLength), shape: [1, spanLength, spanLength] },
  };
}

/** A given mention may be longer than any candidate. It then has the greatest width, and attends to its beginning. */
export function embedFeeds(chunk: Chunk, spans: Span[], language: number, { spanLength }: EntityRankingConfig): Feeds {
  const ends = spans.map(({ start, end }) => [chunk.first(start) - chunk.offset, chunk.last(end) - chunk.offset]);
  const firsts = ends.map(([first]) => first);
  const widths = ends.map(([first, last]) => Math.min(last - first, spanLength - 1));
  return {
    ends: indices(ends.flat(), [spans.length, 2]),
    widths: indices(widths),
    inside: inside(chunk, firsts, spanLength),
    outside: { data: outside(widths, spanLength), shape: [spans.length, 1, spanLength] },
    language: indices([language]),
  };
}

/** The `count` subwords from each first one, as far as the chunk goes. */
function inside({ length }: Chunk, firsts: number[], count: number) {
  const places = new Int32Array(firsts.length * count);
  return indices(
    places.map((_, at) => Math.min(firsts[Math.floor(at / count)] + (at % count), length - 1)),
    [firsts.length, count],
  );
}

function outside(widths: number[], count: number): Float32Array {
  const mask = new Float32Array(widths.length * count);
  for (const [row, width] of widths.entries()) mask.fill(IMPOSSIBLE, row * count + width + 1, (row + 1) * count);
  return mask;
}
