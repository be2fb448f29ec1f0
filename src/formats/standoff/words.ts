import type { Document } from "../../core/document.js";
import type { Node } from "../../core/node.js";
import type { Sentence } from "../../core/sentence.js";
import type { Range } from "../../text/surface.js";
import { firstWhere } from "./search.js";
import type { Mark } from "./standoff.js";

const startOf = (word: Node) => (word.range as Range)[0];
const endOf = (word: Node) => (word.range as Range)[1];

/** The empty nodes of zeros whose file did not say which of those after their word they are. */
export const unnumbered = new WeakSet<Node>();

/** The words of a tokenized document, by their offsets. */
export class Words {
  readonly #words: Node[];
  readonly #zeros = new Set<Node>();

  constructor(document: Document) {
    this.#words = document.sentences.flatMap(({ words }) => words);
  }

  /** The words that a range touches. */
  within([start, end]: Range): Node[] {
    if (start === end) return [];
    let first = this.#firstAfter(start);
    // The words of "du" or "im" share their letters, and a mention that starts there starts with the article.
    while (this.#words[first + 1] && endOf(this.#words[first + 1]) === endOf(this.#words[first])) first++;
    let last = first;
    while (this.#words[last] && startOf(this.#words[last]) < end) last++;
    return this.#words.slice(first, last);
  }

  /** Gives a mention an empty node if it has no width, or if its head has none. */
  addZero({ parts, head, emptyNode }: Mark): Node | undefined {
    const [start, end] = parts[0][0] < parts[0][1] && head ? head : parts[0];
    if (start < end) return undefined;
    const next = this.#firstAfter(start);
    const [before, after] = [this.#words[next - 1], this.#words[next]];
    const opens = !before || (after && endOf(before) < start && startOf(after) <= start);
    const sentence = (this.within(parts[0])[0] ?? (opens ? after : before))?.sentence;
    if (!sentence) return undefined;
    const ord = firstWhere(sentence.words, (word) => endOf(word) > start);
    const zero = this.#emptyNode(sentence, ord, emptyNode);
    this.#zeros.add(zero);
    if (!emptyNode) unnumbered.add(zero);
    return zero;
  }

  /** The empty node of this number after a word, or else the first free one. Those before it are made too. */
  #emptyNode(sentence: Sentence, ord: number, number?: number): Node {
    const end = sentence.words[ord]?.index ?? sentence.nodes.length;
    const start = end - (sentence.nodes[end - 1]?.sub ?? 0);
    for (let at = start; ; at++) {
      const node = at < end ? sentence.nodes[at] : sentence.addEmptyNode(ord, {});
      if (number ? node.sub === number : !this.#zeros.has(node)) return node;
    }
  }

  /** A mention's words, with its zero and the empty nodes that stand between neighbouring ones. */
  nodesOf(parts: Range[], zero?: Node): Node[] {
    const words = parts.flatMap((part) => this.within(part));
    const members = new Set(zero ? [...words, zero] : words);
    for (const [at, { sentence, index, ord }] of words.entries()) {
      const next = words[at + 1];
      if (next?.ord === ord + 1)
        for (let between = index + 1; between < next.index; between++) members.add(sentence.nodes[between]);
    }
    return [...members]
      .filter((node) => node.sentence === (zero ?? words[0]).sentence)
      .sort((a, b) => a.index - b.index);
  }

  /** The place of the first word that ends after an offset. */
  #firstAfter(offset: number): number {
    return firstWhere(this.#words, (word) => endOf(word) > offset);
  }
}
