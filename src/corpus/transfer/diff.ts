/** A stretch on which two sequences agree: where it starts in each, and its length. */
export interface DiffRun {
  a: number;
  b: number;
  length: number;
}

/**
 * The stretches on which two similar sequences agree, in order, in time linear in their length.
 *
 * After a difference it looks for the nearest place where they agree again. The window of that search grows fourfold
 * while it finds none, and the further it looks, the longer the agreement it asks for, so that chance seldom misleads it.
 * Minimal diffs (Myers) take time quadratic in the number of differences, and two tokenizations differ all along.
 * @param seed The items that have to agree in the first window; each later one asks for that many more.
 */
export function commonRuns(a: ArrayLike<number>, b: ArrayLike<number>, seed: number): DiffRun[] {
  const runs: DiffRun[] = [];
  let next: DiffRun | undefined = { a: 0, b: 0, length: 0 };
  for (; next; next = resume(a, b, next.a + next.length, next.b + next.length, seed)) {
    while (next.a + next.length < a.length && a[next.a + next.length] === b[next.b + next.length]) next.length++;
    addRun(runs, next, a, b);
  }
  addRun(runs, { a: a.length, b: b.length, length: 0 }, a, b);
  return runs;
}

/** Extends a run backwards, over any shorter runs that prove to have been chance. */
function addRun(runs: DiffRun[], { a: i, b: j, length }: DiffRun, a: ArrayLike<number>, b: ArrayLike<number>): void {
  let back = 0;
  for (let last = runs.at(-1); ; last = runs.at(-1)) {
    const room = last ? Math.min(i - last.a - last.length, j - last.b - last.length) : Math.min(i, j);
    while (back < room && a[i - back - 1] === b[j - back - 1]) back++;
    if (!last || back < room || last.length > CHANCE) break;
    let beyond = 0;
    while (
      beyond <= last.length &&
      back + beyond < Math.min(i, j) &&
      a[i - back - beyond - 1] === b[j - back - beyond - 1]
    )
      beyond++;
    if (beyond <= last.length) break;
    runs.pop();
  }
  if (length + back > 0) runs.push({ a: i - back, b: j - back, length: length + back });
}

/** A run that is longer than this is never taken back. */
const CHANCE = 64;

function resume(a: ArrayLike<number>, b: ArrayLike<number>, i: number, j: number, seed: number): DiffRun | undefined {
  if (i === a.length || j === b.length) return undefined;
  for (let window = 4, length = seed; ; window *= 4, length += seed) {
    const places = new Map<number, number>();
    for (let at = Math.min(i + window, a.length - length); at >= i; at--) places.set(hash(a, at, length), at);
    let best: DiffRun | undefined;
    for (let at = j; at <= Math.min(j + window, b.length - length); at++) {
      const place = places.get(hash(b, at, length));
      if (place === undefined || (best && place + at >= best.a + best.b)) continue;
      let agreeing = 0;
      while (agreeing < length && a[place + agreeing] === b[at + agreeing]) agreeing++;
      if (agreeing === length) best = { a: place, b: at, length };
    }
    if (best || window >= Math.max(a.length - i, b.length - j)) return best;
  }
}

function hash(items: ArrayLike<number>, start: number, length: number): number {
  let value = 0;
  for (let at = start; at < start + length; at++) value = (Math.imul(value, 0x01000193) + items[at]) | 0;
  return value;
}

/**
 * The items that stay in a shortest series of insertions, deletions and replacements, as pairs of their places.
 * It takes time and room for each pair of items, so it is for the short stretches between runs.
 */
export function keptItems(a: number[], b: number[]): [number, number][] {
  const width = b.length + 1;
  // A replacement costs a little less than a deletion with an insertion, so that two of them never hide an equal item.
  const costs = new Uint32Array((a.length + 1) * width);
  const diagonal = (i: number, j: number) => costs[(i + 1) * width + j + 1] + (a[i] === b[j] ? 0 : 3);
  for (let i = a.length; i >= 0; i--) {
    for (let j = b.length; j >= 0; j--) {
      const at = i * width + j;
      if (i === a.length || j === b.length) costs[at] = 2 * (a.length - i + b.length - j);
      else costs[at] = Math.min(diagonal(i, j), costs[at + width] + 2, costs[at + 1] + 2);
    }
  }
  const kept: [number, number][] = [];
  for (let [i, j] = [0, 0]; i < a.length && j < b.length; ) {
    const cost = costs[i * width + j];
    if (cost === diagonal(i, j)) {
      if (a[i] === b[j]) kept.push([i, j]);
      [i, j] = [i + 1, j + 1];
    } else if (cost === costs[(i + 1) * width + j] + 2) i++;
    else j++;
  }
  return kept;
}
