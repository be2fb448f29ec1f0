import type { Document } from "../core/document.js";
import type { Mention } from "../core/entity.js";
import { assign } from "./assignment.js";
import { checkFit } from "./fit.js";
import { type ScoreOptions, type Settings, withDefaults } from "./options.js";
import { byExtent, type Clusters, distinct, indexBy, type Span, toClusters } from "./spans.js";

export type Pair = readonly [key: Span, response: Span];

/** A way to pair mentions that are not equal. Only a response mention with the key mention's label is compared. */
interface Similarity {
  keyLabel(span: Span): number;
  responseLabels(span: Span): readonly number[];
  of(key: Span, response: Span): number;
}

const byHead: Similarity = {
  keyLabel: (span) => span.head,
  responseLabels: (span) => [span.head],
  of: (key, response) => shared(key.positions, response.positions) / key.positions.length,
};

const byPart: Similarity = {
  keyLabel: (span) => span.head,
  responseLabels: (span) => span.positions,
  of(key, response) {
    const size = response.positions.length;
    return shared(key.positions, response.positions) === size ? size / key.positions.length : 0;
  },
};

const byDependencies: Similarity = {
  keyLabel: (span) => span.mention.sentence.index,
  responseLabels: (span) => [span.mention.sentence.index],
  of(key, response) {
    const edges = ({ mention }: Span) => mention.head.dependencies.map((edge) => `${edge.parent}:${edge.relation}`);
    const parents = ({ mention }: Span) => mention.head.dependencies.map((edge) => edge.parent);
    return 10 * setF1(edges(key), edges(response)) + setF1(parents(key), parents(response));
  },
};

/** The response mention that the scorer takes for each key mention. Singletons take part only if they count. */
export function alignMentions(key: Document, response: Document, options: ScoreOptions = {}): Map<Mention, Mention> {
  checkFit(key, response);
  const settings = withDefaults(options);
  const pairs = alignSpans(...toClusters(key, response, settings), settings);
  return new Map(pairs.map(([gold, predicted]) => [gold.mention, predicted.mention]));
}

/** Aligns one to one: zeros by their dependencies, then equal mentions, then similar ones. */
export function alignSpans(key: Clusters, response: Clusters, { match, zeros }: Settings): Pair[] {
  let keys = distinct(key.flat());
  let responses = distinct(response.flat());
  let pairs: Pair[] = [];

  function accept(found: Pair[]): void {
    const aligned = new Set(found.flat());
    keys = keys.filter((span) => !aligned.has(span));
    responses = responses.filter((span) => !aligned.has(span));
    pairs = pairs.concat(found);
  }

  const isZero = (span: Span) => span.mention.isZero;
  if (zeros === "dependent") accept(alignSimilar(keys.filter(isZero), responses.filter(isZero), byDependencies));
  accept(alignEqual(keys, responses));
  if (match !== "exact") accept(alignSimilar(keys, responses, match === "head" ? byHead : byPart));
  return pairs;
}

function alignEqual(keys: Span[], responses: Span[]): Pair[] {
  const byId = new Map(responses.map((span) => [span.id, span]));
  return keys.filter(({ id }) => byId.has(id)).map((key) => [key, byId.get(key.id) as Span]);
}

function alignSimilar(keys: Span[], responses: Span[], similarity: Similarity): Pair[] {
  const rows = keys.toSorted(byExtent);
  const columns = responses.toSorted(byExtent);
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
  return rows.flatMap((key, row): Pair[] => (columnOf[row] < 0 ? [] : [[key, columns[columnOf[row]]]]));
}

/** The number of values in both of two ascending lists. */
function shared(a: number[], b: number[]): number {
  let count = 0;
  let at = 0;
  for (const value of a) {
    while (at < b.length && b[at] < value) at++;
    if (b[at] === value) count++;
  }
  return count;
}

function setF1(a: string[], b: string[]): number {
  const [first, second] = [new Set(a), new Set(b)];
  const common = [...first].filter((item) => second.has(item)).length;
  const [precision, recall] = [common / first.size, common / second.size];
  return common && (2 * precision * recall) / (precision + recall);
}
