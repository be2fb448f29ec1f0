import type { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { InlineDocument } from "../../formats/inline/document.js";
import { addEmptyNode, type EmptyNodePairs, pairEmptyNodes } from "./empty-nodes.js";
import { alignWords } from "./words.js";

/** Where a mention lands, or why it does not. */
export type Landing = { nodes: Node[]; head: Node; isClipped: boolean } | { failure: string };

/** The correspondence between the nodes of two documents with much the same text. */
export class Projection {
  /** The share of the shorter document's words that have a counterpart. */
  readonly agreement: number;
  /** The share of the target's words that have one. */
  readonly coverage: number;
  readonly #counterparts: EmptyNodePairs = new Map();
  /** For the target's empty nodes. */
  readonly #origins: Map<Node, Node>;
  readonly #words: Node[];
  readonly #places: Map<Node, number>;

  constructor(source: Document, target: Document) {
    const sourceWords = source.sentences.flatMap(({ words }) => words);
    this.#words = target.sentences.flatMap(({ words }) => words);
    this.#places = new Map(this.#words.map((word, place) => [word, place]));
    for (const [at, cover] of alignWords(sourceWords, this.#words, source instanceof InlineDocument).entries()) {
      if (cover) this.#counterparts.set(sourceWords[at], this.#words.slice(cover[0], cover[1] + 1));
    }
    this.agreement = this.#counterparts.size / (Math.min(sourceWords.length, this.#words.length) || 1);
    this.coverage = new Set([...this.#counterparts.values()].flat()).size / (this.#words.length || 1);
    this.#origins = pairEmptyNodes(source, target, this.#counterparts);
  }

  /** Gives the target those of the source's empty nodes that it lacks. */
  addEmptyNodes(nodes: Node[]): void {
    for (const node of nodes) {
      const twin = !this.#counterparts.has(node) && addEmptyNode(node, (word) => this.near(word, -1));
      if (!twin) continue;
      this.#counterparts.set(node, [twin]);
      this.#origins.set(twin, node);
    }
  }

  /** The target's node for one of the source, or else for its neighbour in the direction of `step`. */
  near(node: Node | undefined, step: 1 | -1): Node | undefined {
    const nodes =
      node && (this.#counterparts.get(node) ?? this.#counterparts.get(node.sentence.nodes[node.index + step]));
    return nodes?.at(step > 0 ? 0 : -1);
  }

  land(mention: Mention): Landing {
    const words = mention.nodes.filter((node) => !node.isEmpty);
    const found = words.filter((word) => this.#counterparts.has(word));
    const heads =
      this.#counterparts.get(mention.head) ?? (mention.isZero ? undefined : this.#counterparts.get(found[0]));
    if (!heads && mention.isZero) return { failure: "the target has no such empty node" };
    if (!heads || 2 * found.length < words.length) return { failure: "the target lacks its words" };
    const head = heads.find(({ parent }) => !parent || !heads.includes(parent)) ?? heads[0];

    const members = new Set(mention.nodes);
    const nodes = new Set(mention.nodes.flatMap((node) => this.#counterparts.get(node) ?? []));
    // What the target has in addition inside a continuous part belongs to the mention.
    for (const [at, word] of found.entries()) {
      const before = found[at - 1];
      const isJoined = before && this.#areJoined(before, word, members);
      const own = this.#counterparts.get(word) as Node[];
      const from = isJoined ? (this.#counterparts.get(before)?.at(-1) as Node) : own[0];
      for (const node of this.#between(from, own[own.length - 1])) {
        const origin = this.#origins.get(node);
        if (!origin || members.has(origin)) nodes.add(node);
      }
    }
    const kept = [...nodes].filter((node) => node.sentence === head.sentence).sort((a, b) => a.index - b.index);
    return { nodes: kept, head, isClipped: kept.length < nodes.size };
  }

  #areJoined(first: Node, last: Node, members: Set<Node>): boolean {
    return first.sentence.words.slice(first.ord, last.ord).every((word) => members.has(word));
  }

  /** The target's nodes from one word to another. */
  #between(first: Node, last: Node): Node[] {
    if (first.sentence === last.sentence) return first.sentence.nodes.slice(first.index, last.index + 1);
    return this.#words.slice(this.#places.get(first), (this.#places.get(last) as number) + 1);
  }
}
