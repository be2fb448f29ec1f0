import type { Entity, Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { firstIndex, type Text } from "./items.js";
import { argmax } from "./numbers.js";

/** A mention as a model sees it: the items `start` to `end`, both included. */
export interface Span {
  start: number;
  end: number;
  head: number;
  /** A zero that is no item: it fills one of the slots of the word at `start`, its parent. */
  zero?: { slot: number; relation: string; node?: Node };
  /** The mention in the input that the span stands for. */
  source?: Mention;
  /** The probability that it is a mention at all, where its links are weighed by that. */
  certainty?: number;
}

/** A span that a model has put into an entity. Spans with the same `entity`, of any type, corefer. */
export interface Resolved extends Span, Pick<Mention, "probability" | "margin" | "reach"> {
  entity: unknown;
  /** Its place in the document's list, as the network found it. */
  order?: number;
  /** The probability of each of the model's entity types. */
  types?: Float32Array;
  /** The likeliest antecedents, best first, by their places in the document's list. Its own place means a new entity. */
  antecedents?: Iterable<Antecedent>;
}

/** A span in an entity. Every field is spelt out, since V8 is slow to read objects that have gained some later. */
export function resolved(span: Span & Partial<Resolved>, entity: unknown, probability?: number): Resolved {
  const { start, end, head, zero, source, order, types, antecedents, margin, reach } = span;
  return { start, end, head, zero, source, entity, probability, order, types, antecedents, margin, reach };
}

export interface Antecedent {
  index: number;
  /** Before calibration. */
  probability: number;
}

/** By start, the longer first; a zero follows the spans that start at its parent. */
export function compareSpans(a: Span, b: Span): number {
  return a.start - b.start || (a.zero?.slot ?? -1) - (b.zero?.slot ?? -1) || b.end - a.end;
}

/** Of spans in order, those that begin from `start` up to `end`. */
export function spansIn(spans: Span[], start: number, end: number): Span[] {
  const [first, next] = [start, end].map((item) => firstIndex(spans.length, (i) => spans[i].start >= item));
  return spans.slice(first, next);
}

/** Whether two spans overlap and neither holds the other. CorefUD forbids that within an entity. */
export function cross(earlier: Span, later: Span): boolean {
  const [a, b] = [earlier.source, later.source];
  if (a && b) {
    // Given mentions keep their own nodes, and brackets cannot tell overlapping ones with gaps apart.
    const overlap = a.sentence === b.sentence && a.first.index <= b.last.index && b.first.index <= a.last.index;
    const nested = (a.first.index - b.first.index) * (a.last.index - b.last.index) <= 0;
    return overlap && !(nested && a.isContinuous && b.isContinuous);
  }
  return earlier.start < later.start && later.start <= earlier.end && earlier.end < later.end;
}

/**
 * The document's mentions as spans, in order. A discontinuous one is cut down to the run around its head.
 * Where empty nodes are no items, each mention of one is a zero, as is any other empty node that `isZero` accepts.
 */
export function spansOf(text: Text, mentions: Mention[], isZero: (node: Node) => boolean = () => false): Span[] {
  if (mentions.length === 0 && text.document.sentences.every(({ nodes, words }) => nodes.length === words.length))
    return [];
  const position = new Map(text.items.map((item, index) => [item, index]));
  const spans: Span[] = [];
  const zeros = new Map<Node, Mention[]>();
  for (const mention of mentions) {
    const head = position.get(mention.head);
    if (head === undefined) {
      zeros.set(mention.head, [...(zeros.get(mention.head) ?? []), mention]);
      continue;
    }
    const sentence = firstIndex(text.bounds.length, (at) => text.bounds[at] > head);
    const inside = new Set(mention.nodes);
    let [start, end] = [head, head];
    while (start > text.bounds[sentence - 1] && inside.has(text.items[start - 1])) start--;
    while (end + 1 < text.bounds[sentence] && inside.has(text.items[end + 1])) end++;
    spans.push({ start, end, head, source: mention });
  }

  const children = new Map<number, NonNullable<Span["zero"]>[]>();
  for (const { nodes, words } of text.document.sentences) {
    if (nodes.length === words.length) continue;
    for (const node of nodes) {
      if (position.has(node) || !(zeros.has(node) || isZero(node))) continue;
      const { parent = "", relation = "dep" } = node.dependencies[0] ?? {};
      const at = position.get(words[Number(parent) - 1] ?? words[Math.max(node.ord - 1, 0)]);
      if (at !== undefined) children.set(at, [...(children.get(at) ?? []), { slot: 0, relation, node }]);
    }
  }
  for (const [at, siblings] of children) {
    siblings.sort((a, b) => Number(a.relation > b.relation) - Number(a.relation < b.relation));
    siblings.forEach((zero, slot) => {
      for (const source of zeros.get(zero.node as Node) ?? [undefined]) {
        spans.push({ start: at, end: at, head: at, zero: { ...zero, slot }, source });
      }
    });
  }
  return spans.sort(compareSpans);
}

/** The mentions that the input gives, as spans. Two with the same nodes are one. */
export function givenSpans(text: Text): Span[] {
  const key = ({ sentence, nodes }: Mention) => `${sentence.index} ${nodes.map(({ index }) => index)}`;
  return spansOf(text, [...new Map(text.document.mentions.map((mention) => [key(mention), mention])).values()]);
}

/** Of several spans over the same items, training keeps one: a continuous mention if there is any. */
export function distinct(spans: Span[]): Span[] {
  const broken = (span: Span) => Number(span.source?.isContinuous === false);
  return spans
    .toSorted((a, b) => compareSpans(a, b) || broken(a) - broken(b))
    .filter((span, i, sorted) => i === 0 || compareSpans(sorted[i - 1], span) !== 0);
}

/** Makes the spans, given in order, the document's coreference. Zeros without a node get a new one. */
export function annotate({ document, items }: Text, spans: Resolved[], singletons: boolean, types?: string[]): void {
  const sizes = new Map<unknown, number>();
  for (const { entity } of spans) sizes.set(entity, (sizes.get(entity) ?? 0) + 1);
  // An empty node of the input may be an elided verb, so only a link makes it a mention.
  const kept = spans.filter(
    ({ entity, zero, source }) => sizes.get(entity) !== 1 || (singletons && (source || !zero?.node)),
  );

  const zeros = kept.map(({ zero, start }) => {
    if (!zero || zero.node) return zero?.node;
    const { sentence, ord } = items[start];
    return sentence.addEmptyNode(ord, { deps: `${ord}:${zero.relation}` });
  });

  document.clearCoreference();
  const entities = new Map<unknown, Entity>();
  kept.forEach((span, i) => {
    const entity = entities.get(span.entity) ?? document.addEntity();
    entities.set(span.entity, entity);
    const first = zeros[i] ?? items[span.start];
    const last = zeros[i] ?? items[span.end];
    const nodes = span.source?.nodes ?? first.sentence.nodes.slice(first.index, last.index + 1);
    const mention = entity.addMention(nodes, span.source?.head ?? zeros[i] ?? items[span.head]);
    mention.probability = span.probability;
    mention.margin = span.margin;
    mention.reach = span.reach;
  });
  if (types) for (const [key, type] of entityTypes(kept, types)) (entities.get(key) as Entity).type = type;
}

/** Each entity's type, by its mentions' summed probabilities. The first label stands for none, and never wins. */
export function entityTypes(spans: Resolved[], labels: string[]): Map<unknown, string> {
  const sums = new Map<unknown, Float32Array>();
  for (const { entity, types } of spans) {
    if (types) sums.set(entity, sums.get(entity)?.map((sum, i) => sum + types[i]) ?? types);
  }
  return new Map([...sums].map(([entity, sum]) => [entity, labels[1 + argmax(sum, 1, labels.length - 1)]]));
}
