import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import type { Edge } from "../../formats/inline/document.js";

const NOMINAL = /^(?:NOUN|PROPN|PRON|NUM|SYM|X)$/;
/** A noun in one of these relations is more often part of a mention than the head of one. */
const PART = /^(?:compound|flat|fixed|amod|nummod|det)\b/;
/** What a phrase has at its start or its end, and a mention does not. */
const MARGIN = /^(?:case|cc|mark|punct)\b/;
/** The longest wording that is looked for again, in words. */
const LONGEST = 8;

/** Guesses the extent of mentions that have lost a bracket, from the target's tree and from the whole mentions. */
export class Completion {
  readonly #heads = new Set<Node>();
  readonly #wordings = new Set<string>();

  constructor(whole: Iterable<Mention>) {
    for (const mention of whole) this.learn(mention);
  }

  learn({ head, nodes }: Mention): void {
    this.#heads.add(head);
    if (nodes.length <= LONGEST) this.#wordings.add(wording(nodes));
  }

  /** The nodes of the mention that has this edge at this node, unless nothing speaks for any. */
  complete(node: Node, edge: Edge): Node[] | undefined {
    if (node.isEmpty) return this.#heads.has(node) ? undefined : [node];
    const step = edge === "start" ? 1 : -1;
    const far = node.head === "_" ? this.#byWording(node, step) : this.#byTree(node, step);
    return far && between(node, far);
  }

  /** Climbs to the first noun that heads no mention yet, and takes its phrase. */
  #byTree(node: Node, step: number): Node | undefined {
    const isFree = (word: Node) => !this.#heads.has(word);
    let head = node;
    while (!isFree(head) || !(NOMINAL.test(head.upos) && !PART.test(head.deprel))) {
      const { parent } = head;
      if (!parent || (parent.ord - head.ord) * step <= 0 || /^(?:nsubj|obj|iobj|obl)\b/.test(head.deprel)) break;
      head = parent;
    }
    if (!isFree(head) || (head !== node && head.upos === "VERB")) return undefined;
    const { words } = head.sentence;
    const phrase = new Set([head]);
    const isInside = (word: Node) => {
      let above: Node | undefined = word;
      for (let steps = 0; above && !phrase.has(above) && steps < words.length; steps++) above = above.parent;
      return above !== undefined && phrase.has(above);
    };
    let far = head;
    for (let at = head.ord - 1 + step; words[at] && isInside(words[at]); at += step) {
      phrase.add(words[at]);
      if (!MARGIN.test(words[at].deprel)) far = words[at];
    }
    return far;
  }

  /** The longest wording that another mention has. */
  #byWording(node: Node, step: number): Node | undefined {
    const ends = Array.from({ length: LONGEST }, (_, at) => node.sentence.words[node.ord - 1 + at * step]);
    return ends.findLast((far) => far && this.#wordings.has(wording(between(node, far))));
  }
}

function between(a: Node, b: Node): Node[] {
  return a.sentence.nodes.slice(Math.min(a.index, b.index), Math.max(a.index, b.index) + 1);
}

function wording(nodes: Node[]): string {
  return nodes.map(({ form }) => form.toLowerCase()).join(" ");
}
