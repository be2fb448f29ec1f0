import { compareStrings } from "../../core/attributes.js";
import type { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import type { ScoreSettings } from "./options.js";

/** A mention as the scorer sees it: by positions, which mean the same in the key and in the response. */
export interface Extent {
  /** Shared by equal mentions of both sides: the same nodes, and under head match the same head. */
  id: number;
  positions: number[];
  /** Whether it is words alone, with no gap, so that the first and their number name them all. */
  isRun: boolean;
  head: number;
  mention: Mention;
}

/** In words. */
const SHORT = 128;

/** The entities of one side that count, in the official scorer's order. */
export type Clusters = Extent[][];

/** The clusters of the key and of the response, without repeated mentions, and without singletons unless they count. */
export function toClusters(key: Document, response: Document, settings: ScoreSettings): [Clusters, Clusters] {
  const ids = new Map<number | string, number>();
  const starts = [0];
  for (const { words } of key.sentences) starts.push(starts[starts.length - 1] + words.length + 1);
  // Empty nodes fall between whole numbers, in order, however many there are.
  const position = ({ sentence, ord, sub }: Node) => starts[sentence.index] + ord + (sub && sub / (sub + 1));

  function toExtent(mention: Mention): Extent {
    const positions = mention.nodes.map(position);
    const first = positions[0];
    const length = positions.length;
    const head = position(mention.head);
    const isRun = isRunOfWords(positions);
    const told = settings.match === "head" ? head - first : 0;
    // A number is found several times as fast as a string, and nearly every mention is a short run.
    const name =
      isRun && length < SHORT && told >= 0 && told < SHORT
        ? (first * SHORT + length) * SHORT + told
        : `${told}:${isRun ? `${first}+${length}` : positions}`;
    let id = ids.get(name);
    if (id === undefined) {
      id = ids.size;
      ids.set(name, id);
    }
    return { id, positions, isRun, head, mention };
  }

  const fewest = settings.singletons ? 1 : 2;
  function clustersOf({ entities }: Document): Clusters {
    const clusters: Clusters = [];
    for (const { mentions } of entities) {
      if (mentions.length < fewest) continue;
      const cluster = distinct(mentions.map(toExtent).sort(inReadingOrder));
      if (cluster.length >= fewest) clusters.push(cluster);
    }
    return clusters.sort((a, b) => inReadingOrder(a[0], b[0]));
  }
  return [clustersOf(key), clustersOf(response)];
}

function isRunOfWords(positions: number[]): boolean {
  const first = Math.floor(positions[0]);
  for (let at = 0; at < positions.length; at++) if (positions[at] !== first + at) return false;
  return true;
}

/** As `clusters.flat()`, which takes many times as long. */
export function allOf(clusters: Clusters): Extent[] {
  const extents: Extent[] = [];
  for (const cluster of clusters) for (let at = 0; at < cluster.length; at++) extents.push(cluster[at]);
  return extents;
}

/** The first of each group of equal extents. */
export function distinct(extents: Extent[]): Extent[] {
  const seen = new Set<number>();
  return extents.filter(({ id }) => !seen.has(id) && seen.add(id));
}

/** By start, end and size: the order that settles ties in the alignment, and which mention is an entity's first. */
export function byPosition(a: Extent, b: Extent): number {
  return a.positions[0] - b.positions[0] || end(a) - end(b) || a.positions.length - b.positions.length;
}

/** Udapi's order. It decides which entity an extent belongs to when two claim it. */
function inReadingOrder(a: Extent, b: Extent): number {
  const order = a.positions[0] - b.positions[0] || b.positions.length - a.positions.length || end(a) - end(b);
  return order || compareStrings(a.mention.entity.id ?? "", b.mention.entity.id ?? "");
}

export function end({ positions }: Extent): number {
  return positions[positions.length - 1];
}

/** Where each label stands in a list whose items have several. */
export function indexBy<T>(items: readonly T[], labels: (item: T) => readonly number[]): Map<number, number[]> {
  const index = new Map<number, number[]>();
  items.forEach((item, place) => {
    for (const label of labels(item)) {
      const places = index.get(label);
      if (places) places.push(place);
      else index.set(label, [place]);
    }
  });
  return index;
}

/** How many of the items have each label. */
export function tally<T>(items: readonly T[], labels: (item: T) => readonly number[] | undefined): Map<number, number> {
  const counts = new Map<number, number>();
  for (const item of items) for (const label of labels(item) ?? []) counts.set(label, (counts.get(label) ?? 0) + 1);
  return counts;
}
