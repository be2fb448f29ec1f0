import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import type { Sentence } from "../../core/sentence.js";

/** Whether the mention is connected: by the basic tree, and for empty nodes by DEPS. */
export function isTreelet({ nodes }: Mention): boolean {
  const members = new Set<Node | undefined>(nodes);
  const isTop = (node: Node) =>
    !(node.isEmpty ? node.enhancedParents : [node.parent]).some((parent) => members.has(parent));
  return nodes.filter(isTop).length <= 1;
}

/** Whether the gaps of the mention hold nothing but empty nodes. */
export function isAlmostContinuous({ nodes }: Mention): boolean {
  const words = nodes.filter((node) => !node.isEmpty);
  return words.every((word, at) => word.ord === words[0].ord + at);
}

/** The children of each word by its number, and at 0 those of the root. */
export function childrenOf({ words }: Sentence): Node[][] {
  const children = Array.from({ length: words.length + 1 }, (): Node[] => []);
  for (const word of words) children[word.parent?.ord ?? 0].push(word);
  return children;
}

/**
 * The first child of the mention's words that lies outside it. A predicate's children are not counted, since they
 * may belong to its copula.
 * @param children As `childrenOf` gives them for its sentence.
 * @param tolerant Whether to pass over what annotators often leave out: punctuation around, and the top's function words.
 */
export function missingChild(mention: Mention, children: Node[][], tolerant: boolean): Node | undefined {
  const members = new Set<Node | undefined>(mention.nodes);
  const isTolerated = (child: Node) =>
    (relation(child) === "punct" && (child.index < mention.first.index || child.index > mention.last.index)) ||
    (!members.has(child.parent?.parent) && isFunctional(child));
  return mention.nodes
    .filter((node) => !node.isEmpty && !children[node.ord].some((child) => relation(child) === "cop"))
    .flatMap((word) => children[word.ord])
    .find((child) => !members.has(child) && !(tolerant && isTolerated(child)));
}

function relation(node: Node): string {
  return node.deprel.split(":")[0];
}

function isFunctional(node: Node): boolean {
  if (relation(node) === "dep") return /^(ADP|SCONJ|CCONJ|PUNCT)$/.test(node.upos);
  return node.deprel === "advmod:emph" || /^(case|cc|conj|mark|appos|vocative|discourse)$/.test(relation(node));
}
