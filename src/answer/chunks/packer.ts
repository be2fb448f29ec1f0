import type { Range } from "../../text/surface.js";
import { trimmed, type Unit } from "./units.js";

/** What the packer needs to know of a text. */
export interface Measure {
  text: string;
  /** Whether a range, as a chunk would show it, is within the size. */
  fits(range: Range): boolean;
  /** Whether a chunk may end at an offset. It may not inside words that are replaced. */
  mayEnd(offset: number): boolean;
}

/**
 * Fills chunks with as many units of a section as fit. One that no chunk can hold is cut.
 * @param overlap How many sentences of a chunk open the next one too.
 */
export function* pack(units: Unit[], measure: Measure, overlap: number): Iterable<Range> {
  const { text, fits } = measure;
  let [next, start] = [0, units[0].start];
  while (next < units.length) {
    const first = next;
    next += most(units.length - first, (count) => fits([start, units[first + count - 1].end]));
    // A heading belongs with what follows it.
    const body = first + units.slice(first, next).findLastIndex(({ kind }) => kind !== "heading") + 1;
    if (body > first && next < units.length) next = body;

    const unit = units[next];
    if (unit && body === first && (next === first || !fits([unit.start, unit.end]))) {
      const from = Math.max(start, unit.start);
      const end = cut(measure, start, { ...unit, start: from });
      yield trimmed(text, [start, end]);
      [start] = trimmed(text, [end, unit.end]);
      if (start === unit.end) start = units[++next]?.start;
      continue;
    }
    yield [start, units[next - 1].end];
    if (!unit) return;
    // No more than half of a chunk is repeated, so that the next one moves on.
    const held = units.slice(
      most(next, (count) => units[count - 1].start <= start),
      next,
    );
    const sentences = held.length - 1 - held.findLastIndex(({ kind }) => kind !== "sentence");
    const wanted = Math.min(overlap, sentences, Math.ceil((held.length + 1) / 2));
    const repeated = most(wanted, (count) => fits([units[next - count].start, unit.end]));
    start = units[next - repeated].start;
  }
}

/** Where a chunk from `start` ends in a unit that is too long: code at the end of a line, and prose between words. */
function cut({ text, fits, mayEnd }: Measure, start: number, unit: Unit): number {
  const limit = unit.start + most(unit.end - unit.start, (count) => fits([start, unit.start + count]));
  const isWhole = (at: number) => mayEnd(at) && !/[\udc00-\udfff]/.test(text[at]);
  const places = [...(unit.kind === "block" ? [/\n/] : []), /\s/, /^[^\p{M}\u200d]/u, /^/];
  for (const place of places) {
    for (let at = limit; at > unit.start; at--) {
      if (place.test(text[at]) && isWhole(at) && fits(trimmed(text, [start, at]))) return at;
    }
    // Rather than cut its first word, the unit starts a chunk of its own.
    if (start < unit.start) return unit.start;
  }
  // The caller's count may find even one character too long.
  let at = unit.start + 1;
  while (at < unit.end && !isWhole(at)) at++;
  return at;
}

/** The greatest count up to `limit` that passes, or 0. Its cost depends on the result, not on the limit. */
function most(limit: number, passes: (count: number) => boolean): number {
  let [low, high] = [0, 1];
  while (high <= limit && passes(high)) [low, high] = [high, 2 * high];
  high = Math.min(high, limit + 1);
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}
