import type { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { assign } from "./assignment.js";
import { allOf, byPosition, type Clusters, distinct, type Extent, indexBy, toClusters } from "./extents.js";
import { checkFit } from "./fit.js";
import { matchFor } from "./heads.js";
import { type ScoreOptions, type ScoreSettings, withDefaults } from "./options.js";
import { checkCrowding, shared } from "./overlap.js";

export type Pair = readonly [key: Extent, response: Extent];

/** A way to pair mentions that are not equal. Only a response mention with the key mention's label is compared. */
interface Similarity {
  keyLabel(extent: Extent): number;
  responseLabels(extent: Extent): readonly number[];
  of(key: Extent, response: Extent): number;
}

const byHead: Similarity = {
  keyLabel: (extent) => extent.head,
  responseLabels: (extent) => [extent.head],
  of: (key, response) => shared(key, response) / key.positions.length,
};

const byPart: Similarity = {
  keyLabel: (extent) => extent.head,
  responseLabels: (extent) => extent.positions,
  of(key, response) {
    const size = response.positions.length;
    return shared(key, response) === size ? size / key.positions.length : 0;
  },
};

function byDependencies(zeros: Extent[]): Similarity {
  const describe = ({ dependencies }: Node) => ({
    edges: new Set(dependencies.map(({ parent, relation }) => `${parent}:${relation}`)),
    parents: new Set(dependencies.map(({ parent }) => parent)),
  });
  const described = new Map(zeros.map((zero) => [zero, describe(zero.mention.head)]));
  return {
    keyLabel: (extent) => extent.mention.sentence.index,
    responseLabels: (extent) => [extent.mention.sentence.index],
    of(key, response) {
      const a = described.get(key);
      const b = described.get(response);
      return a && b ? 10 * setF1(a.edges, b.edges) + setF1(a.parents, b.parents) : 0;
    },
  };
}

/** The response mention that the scorer takes for each key mention. Singletons take part only if they count. */
export function alignMentions(key: Document, response: Document, options: ScoreOptions = {}): Map<Mention, Mention> {
  checkFit(key, response);
  const settings = withDefaults(options);
  settings.match = matchFor(settings, key, [response]);
  const clusters = toClusters(key, response, settings);
  checkCrowding(...clusters, response);
  const pairs = alignExtents(...clusters, settings);
  return new Map(pairs.map(([gold, predicted]) => [gold.mention, predicted.mention]));
}

/** Aligns one to one: zeros by their dependencies, then equal mentions, then similar ones. */
export function alignExtents(key: Clusters, response: Clusters, { match, zeros }: ScoreSettings): Pair[] {
  let keys = distinct(allOf(key));
  let responses = distinct(allOf(response));
  let pairs: Pair[] = [];

  function accept(found: Pair[]): void {
    if (found.length === 0) return;
    const aligned = new Set<Extent>();
    for (const pair of found) aligned.add(pair[0]).add(pair[1]);
    keys = keys.filter((extent) => !aligned.has(extent));
    responses = responses.filter((extent) => !aligned.has(extent));
    pairs = pairs.concat(found);
  }

  const isZero = (extent: Extent) => extent.mention.isZero;
  if (zeros === "dependent" && keys.some(isZero)) {
    const sides = [keys.filter(isZero), responses.filter(isZero)] as const;
    accept(alignSimilar(...sides, byDependencies(sides.flat())));
  }
  accept(alignEqual(keys, responses));
  if (match !== "exact") accept(alignSimilar(keys, responses, match === "head" ? byHead : byPart));
  return pairs;
}

function alignEqual(keys: Extent[], responses: Extent[]): Pair[] {
  const byId: Extent[] = [];
  for (const extent of responses) byId[extent.id] = extent;
  return keys.filter(({ id }) => byId[id]).map((key) => [key, byId[key.id]]);
}

function alignSimilar(keys: Extent[], responses: Extent[], similarity: Similarity): Pair[] {
  const rows = keys.toSorted(byPosition);
  const columns = responses.toSorted(byPosition);
  const candidates = indexBy(columns, similarity.responseLabels);
  const gains = rows.map((key) => {
    const cells = new Map<number, number>();
    for (const column of candidates.get(similarity.keyLabel(key)) ?? []) {
      const gain = similarity.of(key, columns[column]);
      if (gain > 0) cells.set(column, gain);
    }
    return cells;
  });
  const columnOf = assign(gains, columns.length);
  return rows.map((key, row): Pair => [key, columns[columnOf[row]]]).filter((pair) => pair[1]);
}

function setF1(a: Set<string>, b: Set<string>): number {
  let common = 0;
  for (const item of a) if (b.has(item)) common++;
  const [precision, recall] = [common / a.size, common / b.size];
  return common && (2 * precision * recall) / (precision + recall);
}
