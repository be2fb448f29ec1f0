import { sum } from "../../core/sum.js";
import { bestTotal } from "./assignment.js";
import type { AlignedDocuments, Side } from "./comparison.js";
import { allOf, byPosition, type Extent, tally } from "./extents.js";
import type { Metric } from "./options.js";
import { sharedNodes } from "./overlap.js";

type Fraction = readonly [numerator: number, denominator: number];

/** The fractions of recall and of precision. They are summed over documents before they are divided. */
export type Fractions = readonly [...recall: Fraction, ...precision: Fraction];

/** Each metric's fractions for one document. BLANC has two classes, links and non-links; the others have one. */
export const metrics: Record<Metric, (comparison: AlignedDocuments) => Fractions[]> = {
  muc: bothWays(muc),
  bcub: bothWays(bCubed),
  ceafe: (comparison) => ceaf(comparison, (common, a, b) => (2 * common) / (a + b), entityCount),
  ceafm: (comparison) => ceaf(comparison, (common) => common, mentionCount),
  blanc,
  lea: bothWays(lea),
  mor: mentionOverlap,
  zero: zeroAnaphors,
};

/** Precision is recall with the sides exchanged. */
function bothWays(recall: (side: Side, other: Side) => Fraction): (comparison: AlignedDocuments) => Fractions[] {
  return ({ key, response }) => [[...recall(key, response), ...recall(response, key)]];
}

/** Vilain et al. (1995): the links that are kept, of the fewest that hold each entity together. */
function muc(side: Side): Fraction {
  const kept = sum(side.overlaps, (parts) => sum(parts.values(), (size) => size - 1));
  return [kept, mentionCount(side) - side.clusters.length];
}

/** Bagga and Baldwin (1998): for each mention, the share of its entity that stays with it. */
function bCubed(side: Side): Fraction {
  const share = (extents: Extent[], index: number) =>
    sum(side.overlaps[index].values(), (size) => size ** 2) / extents.length;
  return [sum(side.clusters, share), mentionCount(side)];
}

/** Moosavi and Strube (2016): each entity's share of links found, weighted by its size. A singleton links to itself. */
function lea(side: Side, other: Side): Fraction {
  const resolved = ({ length }: Extent[], index: number) => {
    const parts = side.overlaps[index];
    if (length === 1) return sum(parts.keys(), (cluster) => Number(other.clusters[cluster].length === 1));
    return (length * sum(parts.values(), links)) / links(length);
  };
  return [sum(side.clusters, resolved), mentionCount(side)];
}

/** Luo (2005): the best one-to-one pairing of entities. An extent in two response entities counts for both. */
function ceaf(
  { key, response }: AlignedDocuments,
  similarity: (common: number, keySize: number, responseSize: number) => number,
  size: (side: Side) => number,
): Fractions[] {
  const rows = key.clusters.map((extents) => {
    const cells = tally(extents, (extent) => response.holders.get(key.counterpart(extent) ?? -1));
    cells.forEach((common, column) => {
      cells.set(column, similarity(common, extents.length, response.clusters[column].length));
    });
    return cells;
  });
  const total = bestTotal(rows, response.clusters.length);
  return [[total, size(key), total, size(response)]];
}

/** Luo et al. (2014): pairs of mentions that both sides link, and pairs that both keep apart. */
function blanc({ key, response }: AlignedDocuments): Fractions[] {
  const rows = key.overlaps.map((parts) => sum(parts.values(), Number));
  const columns = new Float64Array(response.clusters.length);
  for (const parts of key.overlaps) for (const [column, size] of parts) columns[column] += size;
  const together = sum(key.overlaps, (parts) => sum(parts.values(), links));
  const apart = links(sum(rows, Number)) - sum(rows, links) - sum(columns, links) + together;
  const [keyLinks, responseLinks] = [key, response].map(({ clusters }) => sum(clusters, ({ length }) => links(length)));
  return [
    [together, keyLinks, together, responseLinks],
    [apart, links(mentionCount(key)) - keyLinks, apart, links(mentionCount(response)) - responseLinks],
  ];
}

/** Žabokrtský et al. (2022): the nodes shared under the pairing of mentions that shares most, whatever their entities. */
function mentionOverlap({ key, response }: AlignedDocuments): Fractions[] {
  const [keys, responses] = [allOf(key.clusters), allOf(response.clusters)];
  const nodeCount = (extents: Extent[]) => sum(extents, ({ positions }) => positions.length);
  // Some best pairing joins all equal mentions, so only the others need the search.
  const [otherKeys, otherResponses] = [withoutEqual(keys, responses), withoutEqual(responses, keys)];
  const rest = bestTotal(sharedNodes(otherKeys, otherResponses), otherResponses.length);
  const total = nodeCount(keys) - nodeCount(otherKeys) + rest;
  return [[total, nodeCount(keys), total, nodeCount(responses)]];
}

/** What is left when each of the others takes away one extent that equals it. */
function withoutEqual(extents: Extent[], others: Extent[]): Extent[] {
  const counts = tally(others, ({ id }) => [id]);
  return extents.filter(({ id }) => {
    const count = counts.get(id) ?? 0;
    counts.set(id, count - 1);
    return count <= 0;
  });
}

/** Žabokrtský et al. (2022): zeros, other than an entity's first mention, that are linked to a right antecedent. */
function zeroAnaphors({ key, response, anaphorCounterpart }: AlignedDocuments): Fractions[] {
  const hasZeros = ({ clusters }: Side) => clusters.some((extents) => extents.some(({ mention }) => mention.isZero));
  if (!hasZeros(key) && !hasZeros(response)) return [[0, 0, 0, 0]];
  const firsts = new Set(
    response.clusters.map((extents) => extents.reduce((a, b) => (byPosition(b, a) < 0 ? b : a)).id),
  );
  const judged = new Set<number | undefined>();
  let [right, wrong, missed] = [0, 0, 0];
  for (const extents of key.clusters) {
    if (!extents.some(({ mention }) => mention.isZero)) continue;
    const earlier = new Set<number | undefined>();
    extents.toSorted(byPosition).forEach((extent, place) => {
      const id = anaphorCounterpart(extent);
      const entity = response.holders.get(id ?? -1)?.at(-1);
      if (place > 0 && extent.mention.isZero) {
        if (id === undefined || firsts.has(id)) missed++;
        else if (earlier.has(entity)) right++;
        else wrong++;
        judged.add(id);
      }
      earlier.add(entity);
    });
  }
  const spurious = allOf(response.clusters).filter(
    ({ id, mention }) => mention.isZero && !firsts.has(id) && !judged.has(id),
  );
  return [[right, right + wrong + missed, right, right + wrong + spurious.length]];
}

function entityCount({ clusters }: Side): number {
  return clusters.length;
}

function mentionCount({ clusters }: Side): number {
  return sum(clusters, ({ length }) => length);
}

function links(mentions: number): number {
  return (mentions * (mentions - 1)) / 2;
}
