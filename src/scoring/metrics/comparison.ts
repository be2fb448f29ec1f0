import type { Document } from "../../core/document.js";
import { alignExtents, type Pair } from "./alignment.js";
import { type Clusters, type Extent, indexBy, tally, toClusters } from "./extents.js";
import type { ScoreSettings } from "./options.js";
import { checkCrowding } from "./overlap.js";

/** The id of the other side's extent that stands for an extent, if there is one. */
type Counterpart = (extent: Extent) => number | undefined;

export interface Side {
  clusters: Clusters;
  /** The clusters that hold each extent. If there are several, the last is taken for its entity. */
  holders: Map<number, number[]>;
  counterpart: Counterpart;
  /** For each cluster, how many of its mentions lie in each cluster of the other side. */
  overlaps: Map<number, number>[];
}

/** A key document and its response, aligned: all that the metrics need. */
export interface AlignedDocuments {
  key: Side;
  response: Side;
  /** A key mention's counterpart for the `zero` metric, which has a rule of its own. */
  anaphorCounterpart: Counterpart;
  /** Whether the official look-up departs from the alignment. */
  confusesZeros: boolean;
}

export function compare(keyDocument: Document, responseDocument: Document, settings: ScoreSettings): AlignedDocuments {
  const [key, response] = toClusters(keyDocument, responseDocument, settings);
  checkCrowding(key, response, responseDocument);
  const pairs = alignExtents(key, response, settings);
  const [keyHolders, responseHolders] = [key, response].map((side) =>
    indexBy(side, (extents) => extents.map(({ id }) => id)),
  );

  const [toResponse, toKey]: number[][] = [[], []];
  for (const pair of pairs) {
    toResponse[pair[0].id] = pair[1].id;
    toKey[pair[1].id] = pair[0].id;
  }
  const aligned: Lookups = {
    forward: ({ id }) => toResponse[id],
    backward: ({ id }) => toKey[id],
    anaphor: ({ id }) => toResponse[id],
  };
  const hasZeros = pairs.some((pair) => pair[0].mention.isZero);
  const official = hasZeros ? officialLookups(pairs, keyHolders, responseHolders) : aligned;
  const departs = (side: Clusters, way: keyof Lookups) =>
    hasZeros && side.some((extents) => extents.some((extent) => official[way](extent) !== aligned[way](extent)));
  const { forward, backward, anaphor } = settings.correctZeros ? aligned : official;

  return {
    key: {
      clusters: key,
      holders: keyHolders,
      counterpart: forward,
      overlaps: overlaps(key, forward, responseHolders),
    },
    response: {
      clusters: response,
      holders: responseHolders,
      counterpart: backward,
      overlaps: overlaps(response, backward, keyHolders),
    },
    anaphorCounterpart: anaphor,
    confusesZeros: departs(key, "forward") || departs(response, "backward") || departs(key, "anaphor"),
  };
}

type Lookups = Record<"forward" | "backward" | "anaphor", Counterpart>;

/**
 * The official scorer keeps both directions of the alignment in one table, by position, and lets any extent that the table
 * lacks stand for itself. Zeros that were aligned to another position therefore overwrite each other.
 */
function officialLookups(pairs: Pair[], key: Side["holders"], response: Side["holders"]): Lookups {
  const unequal = pairs.filter(([a, b]) => a.id !== b.id);
  const table = new Map(unequal.map(([a, b]) => [a.id, b.id]));
  for (const [a, b] of unequal) table.set(b.id, a.id);
  const within = (side: Side["holders"], id: number) => (side.has(id) ? id : undefined);
  return {
    forward: ({ id }) => within(response, table.get(id) ?? id),
    backward: ({ id }) => within(key, table.get(id) ?? id),
    anaphor: ({ id }) => within(response, id) ?? table.get(id),
  };
}

function overlaps(clusters: Clusters, counterpart: Counterpart, holders: Side["holders"]): Map<number, number>[] {
  return clusters.map((extents) => tally(extents, (extent) => holders.get(counterpart(extent) ?? -1)?.slice(-1)));
}
