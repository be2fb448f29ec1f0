/** A stretch of a text. Unless `offsets` asks for code points, it counts UTF-16 code units, as `String.slice` does. */
export interface Offsets {
  start: number;
  end: number;
}

export interface OffsetOptions {
  /** What offsets count: `utf-16`, as JavaScript does, or `code-points`, as Python does. */
  offsets?: "utf-16" | "code-points";
}

/** Turns a stretch of `text` in code units into one in the unit that is asked for. */
export function offsetsIn(text: string, { offsets }: OffsetOptions): (range: readonly [number, number]) => Offsets {
  const pairs =
    offsets === "code-points" ? Array.from(text.matchAll(/[\u{10000}-\u{10ffff}]/gu), ({ index }) => index) : [];
  const count = (offset: number) => {
    let [low, high] = [0, pairs.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (pairs[middle] + 1 < offset) low = middle + 1;
      else high = middle;
    }
    return offset - low;
  };
  return ([start, end]) => ({ start: count(start), end: count(end) });
}
