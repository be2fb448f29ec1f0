import type { Document } from "../../core/document.js";
import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { alignWords } from "./words.js";

/** Where a mention lands, or why it does not. */
export type Landing = { nodes: Node[]; head: Node; isClipped: boolean } | { failure: string };

/** The correspondence between the nodes of two documents with much the same text. */
export class Projection {
  /** The share of the shorter document's words that have a counterpart. */
  readonly agreement: number;
  readonly #counterparts = new Map<Node, Node[]>();
  /** For the target's empty nodes. */
  readonly #origins = new Map<Node, Node>();
  readonly #words: Node[];
  readonly #places: Map<Node, number>;

  constructor(source: Document, target: Document) {
    const sourceWords = source.sentences.flatMap(({ words }) => words);
    this.#words = target.sentences.flatMap(({ words }) => words);
    this.#places = new Map(this.#words.map((word, place) => [word, place]));
    for (const [at, cover] of alignWords(sourceWords, this.#words).entries()) {
      if (cover) this.#counterparts.set(sourceWords[at], this.#words.slice(cover[0], cover[1] + 1));
    }
    this.agreement = this.#counterparts.size / (Math.min(sourceWords.length, this.#words.length) || 1);
    this.#pairEmptyNodes(source, target);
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

  /** Pairs empty nodes one to one: by parent and relation, then by parent alone, then by the word before them. */
  #pairEmptyNodes(source: Document, target: Document): void {
    const [sources, targets] = [source, target].map(({ sentences }) =>
      sentences.flatMap(({ nodes }) => nodes.filter((node) => node.isEmpty)),
    );
    const parent = (node: Node) => node.enhancedParents.find((candidate) => candidate && !candidate.isEmpty);
    const criteria = [
      { anchor: parent, detail: (node: Node) => node.dependencies[0]?.relation },
      { anchor: parent, detail: () => "" },
      {
        anchor: (node: Node) => node.sentence.words[Math.max(node.ord - 1, 0)],
        detail: (node: Node) => node.ord === 0,
      },
    ];
    for (const [rank, { anchor, detail }] of criteria.entries()) {
      const free = new Map<string, Node[]>();
      const key = (word: Node, node: Node) => `${this.#places.get(word)} ${detail(node)}`;
      for (const node of targets.toReversed()) {
        const word = anchor(node);
        if (!word || this.#origins.has(node)) continue;
        if (!free.has(key(word, node))) free.set(key(word, node), []);
        free.get(key(word, node))?.push(node);
      }
      for (const node of sources) {
        const words = this.#counterparts.has(node) ? [] : (this.#counterparts.get(anchor(node) as Node) ?? []);
        const twins = words.map((word) => free.get(key(word, node)) ?? []).find(({ length }) => length > 0);
        const twin = twins?.at(-1);
        // Position decides only where a parent cannot: two nodes with different parents are different arguments.
        if (!twin || (rank === 2 && parent(node) && parent(twin))) continue;
        twins?.pop();
        this.#counterparts.set(node, [twin]);
        this.#origins.set(twin, node);
      }
    }
  }
}
