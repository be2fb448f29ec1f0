import type { Document } from "../../core/document.js";
import { UdcorefError } from "../../core/errors.js";
import { allOf, type Clusters, type Extent, end, tally } from "./extents.js";
import { placeOf } from "./fit.js";

/**
 * The scorer weighs each key mention against every response mention that overlaps it, and each zero against those of
 * its sentence. Corpora have fewer than ten such pairs for each mention.
 */
const PAIRS = { perDocument: 2_000_000, perMention: 20 };

/** Refuses a document whose mentions are heaped so that comparing them would take minutes and gigabytes. */
export function checkCrowding(key: Clusters, response: Clusters, document: Document): void {
  const [keys, responses] = [allOf(key), allOf(response)];
  const limit = PAIRS.perDocument + PAIRS.perMention * (keys.length + responses.length);
  if (2 * keys.length * responses.length <= limit) return;
  let pairs = keys.length * responses.length - countBefore(keys, responses) - countBefore(responses, keys);
  const [zeros, otherZeros] = [keys, responses].map((side) =>
    tally(side, ({ mention }) => (mention.isZero ? [mention.sentence.index] : undefined)),
  );
  for (const [sentence, count] of zeros) pairs += count * (otherZeros.get(sentence) ?? 0);
  if (pairs <= limit) return;
  const [found, most] = [pairs, limit].map((count) => count.toLocaleString("en"));
  throw new UdcorefError(
    `${found} pairs of a key mention and a response mention overlap, or are zeros of one sentence, and the limit for ` +
      `this document is ${most}. Remove repeated mentions with MergeSameSpan, or divide its sentences.`,
    placeOf(document),
  );
}

/** The number of pairs in which the first ends before the second starts. */
function countBefore(first: Extent[], second: Extent[]): number {
  const ends = Float64Array.from(first, end).sort();
  let [ended, count] = [0, 0];
  for (const start of Float64Array.from(second, ({ positions }) => positions[0]).sort()) {
    while (ends[ended] < start) ended++;
    count += ended;
  }
  return count;
}

/** For each key, the number of nodes that it shares with each response that it touches, by their places. */
export function sharedNodes(keys: Extent[], responses: Extent[]): Map<number, number>[] {
  const rows = keys.map(() => new Map<number, number>());
  const items = keys
    .map((extent, place) => ({ extent, side: 0, place }))
    .concat(responses.map((extent, place) => ({ extent, side: 1, place })));
  const open: (typeof items)[] = [[], []];
  for (const item of items.sort((a, b) => a.extent.positions[0] - b.extent.positions[0])) {
    const others = open[1 - item.side].filter(({ extent }) => end(extent) >= item.extent.positions[0]);
    for (const other of others) {
      const count = shared(item.extent, other.extent);
      if (count > 0 && item.side === 0) rows[item.place].set(other.place, count);
      else if (count > 0) rows[other.place].set(item.place, count);
    }
    open[1 - item.side] = others;
    open[item.side].push(item);
  }
  return rows;
}

/** The number of nodes in both. */
export function shared(a: Extent, b: Extent): number {
  if (a.isRun && b.isRun) return Math.max(0, Math.min(end(a), end(b)) - Math.max(a.positions[0], b.positions[0]) + 1);
  let count = 0;
  let at = 0;
  for (const value of a.positions) {
    while (at < b.positions.length && b.positions[at] < value) at++;
    if (b.positions[at] === value) count++;
  }
  return count;
}
