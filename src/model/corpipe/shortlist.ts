/** The inputs of the reranker: each mention's best candidates. */

import { indices } from "../common/numbers.js";
import type { Feeds } from "../nn/ops.js";
import { chooseEntities } from "./clustering.js";
import type { Candidate, Cluster } from "./memory.js";
import { PAIR_FEATURES } from "./pairs.js";

const ENTITY_FEATURES = 11;

/** The mention itself, then its likeliest antecedents; where there are too few, forbidden ones fill the row. */
function bestOf(scores: Float32Array, itself: number, size: number): number[] {
  const best: number[] = [];
  for (let c = scores.length - 1; c >= 0; c--) {
    if (c === itself || (best.length === size - 1 && !(scores[c] > scores[best[size - 2]]))) continue;
    let place = Math.min(best.length, size - 2);
    for (; place > 0 && scores[c] > scores[best[place - 1]]; place--) best[place] = best[place - 1];
    best[place] = c;
  }
  return [itself, ...best];
}

/**
 * @param scores The first scores: [mentions, candidates].
 * @param pairs Each pair's pattern, and the patterns' features.
 */
export function pairShortlistFeeds(
  { length: count }: Candidate[],
  own: number,
  scores: Float32Array,
  pairs: { ids: Int32Array; features: Float32Array },
  most: number,
): Feeds {
  const shape = [count - own, Math.min(most, count)];
  const [shortlist, cells] = [0, 1].map(() => new Int32Array(shape[0] * shape[1]));
  const features = new Float32Array(shortlist.length * PAIR_FEATURES);
  for (let row = 0; row < shape[0]; row++) {
    bestOf(scores.subarray(row * count, (row + 1) * count), own + row, shape[1]).forEach((c, place) => {
      const at = row * shape[1] + place;
      [shortlist[at], cells[at]] = [c, row * count + c];
      const pattern = pairs.ids[cells[at]] * PAIR_FEATURES;
      features.set(pairs.features.subarray(pattern, pattern + PAIR_FEATURES), at * PAIR_FEATURES);
    });
  }
  return {
    shortlist: indices(shortlist, shape),
    cells: indices(cells, shape),
    features: { data: features, shape: [...shape, PAIR_FEATURES] },
  };
}

/**
 * For the stored models whose reranker sees each candidate together with its entity. The passage's own mentions have no entities yet, so a
 * first pass puts them into provisional ones by the first scores.
 * @param scores The first scores, and `probabilities` their softmax: [mentions, candidates].
 * @param pairs Each pair's pattern, and the patterns' features.
 */
export function shortlistFeeds(
  candidates: Candidate[],
  own: number,
  scores: Float32Array,
  probabilities: Float32Array,
  pairs: { ids: Int32Array; features: Float32Array },
  most: number,
): Feeds {
  const count = candidates.length;
  const shape = [count - own, Math.min(most, count)];
  const choices = chooseEntities(candidates, own, { probabilities, width: count }, "entity");
  const clusters = candidates.map(({ cluster }, c) => choices[c - own]?.cluster ?? cluster);

  const [shortlist, cells, latest] = [0, 1, 2].map(() => new Int32Array(shape[0] * shape[1]));
  const width = PAIR_FEATURES + ENTITY_FEATURES;
  const features = new Float32Array(shortlist.length * width);
  const pooling = new Float32Array(count * count); // row c: the mean of c's entity, up to c
  const members = new Map<Cluster, number[]>();

  candidates.forEach((mention, m) => {
    const row = m - own;
    if (row >= 0) {
      bestOf(scores.subarray(row * count, (row + 1) * count), m, shape[1]).forEach((c, place) => {
        const at = row * shape[1] + place;
        const entity = c < m ? (members.get(clusters[c]) as number[]) : [];
        [shortlist[at], cells[at], latest[at]] = [c, row * count + c, entity[entity.length - 1] ?? m];
        const pattern = pairs.ids[cells[at]] * PAIR_FEATURES;
        features.set(pairs.features.subarray(pattern, pattern + PAIR_FEATURES), at * width);
        if (c < m) describeEntity(features, at * width + PAIR_FEATURES, mention, candidates, entity, c);
        // The last two features say what the first pass made of the candidate: that it starts an entity in this
        // passage, and that the mention joins its entity.
        if (c <= m && candidates[c].cluster === clusters[c] && c >= own) features[(at + 1) * width - 2] = 1;
        if (c < m && clusters[c] === clusters[m]) features[(at + 1) * width - 1] = 1;
      });
    }
    const entity = members.get(clusters[m]) ?? [];
    members.set(clusters[m], entity);
    entity.push(m);
    for (const c of entity) pooling[m * count + c] = 1 / entity.length;
  });

  return {
    shortlist: indices(shortlist, shape),
    cells: indices(cells, shape),
    latest: indices(latest, shape),
    features: { data: features, shape: [...shape, width] },
    pooling: { data: pooling, shape: [count, count] },
  };
}

/** How the mention compares with all the mentions, `entity`, of the candidate `c`'s entity. */
function describeEntity(
  features: Float32Array,
  at: number,
  { span, traits }: Candidate,
  candidates: Candidate[],
  entity: number[],
  c: number,
): void {
  const last = entity[entity.length - 1];
  features[at] = Math.log(entity.length) / 2;
  features[at + 1] = Number(c === last);
  features[at + 2] = 1 / (1 + traits.sentence - candidates[last].traits.sentence);
  for (const member of entity) {
    const other = candidates[member].traits;
    if (other.head === traits.head) features[at + 3] = 1;
    if (other.whole === traits.whole) features[at + 4] = 1;
    if (other.stem === traits.stem) features[at + 5] = 1;
    if (candidates[member].span.end >= span.end) features[at + 6] = 1;
    if (other.isName)
      features[at + (other.bits & traits.bits && other.words.some((word) => traits.words.includes(word)) ? 7 : 8)] = 1;
  }
}
