import { indices } from "../common/numbers.js";
import type { Feeds } from "../nn/ops.js";
import { BUCKETS } from "./network.js";

/** What the link knows of an entity besides its vector: its number of mentions, and the first subword of the last one. */
export interface Tally {
  count: number;
  latest: number;
}

/** Mention `m` and entity `e`, by their rows. */
export type Pair = [m: number, e: number];

/** 0 to 4, then 5 to 7, 8 to 15, 16 to 31, 32 to 63, and more. */
function bucket(n: number): number {
  return n <= 4 ? n : Math.min(34 - Math.clz32(n), BUCKETS - 1);
}

/** @param firsts The first subword of each mention. */
export function pairFeeds(pairs: Pair[], firsts: number[], entities: Tally[]): Feeds {
  return {
    m: indices(pairs.map(([m]) => m)),
    e: indices(pairs.map(([, e]) => e)),
    distance: indices(pairs.map(([m, e]) => bucket(firsts[m] - entities[e].latest))),
    count: indices(entities.map(({ count }) => bucket(count))),
  };
}
