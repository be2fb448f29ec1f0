import type { Document } from "../../core/document.js";
import { groupBy } from "../../core/group-by.js";
import type { Node } from "../../core/node.js";
import { InlineDocument } from "../../formats/inline/document.js";
import { inlineOrder } from "../../formats/inline/order.js";
import { keepSingleParent } from "../edit/empty-nodes.js";

/** The target's nodes for those of the source. */
export type EmptyNodePairs = Map<Node, Node[]>;

/** Two empty nodes are paired if the words at which they hang correspond, and their details are equal. */
interface Criterion {
  anchor(node: Node): Node | undefined;
  detail?(node: Node): unknown;
  allows?(node: Node, twin: Node): boolean;
}

const parent = (node: Node) => node.enhancedParents.find((candidate) => candidate && !candidate.isEmpty);

const BY_DEPS: Criterion[] = [
  { anchor: parent, detail: (node) => node.dependencies[0]?.relation },
  { anchor: parent },
  {
    anchor: (node) => node.sentence.words[Math.max(node.ord - 1, 0)],
    detail: (node) => node.ord === 0,
    // Position decides only where a parent cannot: two nodes with different parents are different arguments.
    allows: (node, twin) => !parent(node) || !parent(twin),
  },
];

/**
 * Gives the source's empty nodes their counterparts, one to one, and returns the source's node for each of the target's.
 * They pair by parent and relation, then by parent alone, then by the word before them.
 */
export function pairEmptyNodes(source: Document, target: Document, counterparts: EmptyNodePairs): Map<Node, Node> {
  const isInline = source instanceof InlineDocument;
  const [sources, targets] = [source, target].map(({ sentences }) =>
    sentences.flatMap((sentence) => (isInline ? inlineOrder(sentence, keepSingleParent) : sentence.nodes)),
  );
  const origins = new Map<Node, Node>();
  for (const { anchor, detail, allows } of isInline ? [byWordBefore(sources, targets)] : BY_DEPS) {
    const key = ({ sentence, ord }: Node, node: Node) => `${sentence.index} ${ord} ${detail?.(node)}`;
    const unpaired = targets.filter((node) => node.isEmpty && !origins.has(node) && anchor(node));
    const free = groupBy(unpaired.reverse(), (node) => key(anchor(node) as Node, node));
    for (const node of sources) {
      if (!node.isEmpty || counterparts.has(node)) continue;
      const words = counterparts.get(anchor(node) as Node) ?? [];
      const twins = words.map((word) => free.get(key(word, node)) ?? []).find(({ length }) => length > 0);
      const twin = twins?.at(-1);
      if (!twin || allows?.(node, twin) === false) continue;
      twins?.pop();
      counterparts.set(node, [twin]);
      origins.set(twin, node);
    }
  }
  return origins;
}

/** All that the inline formats say of an empty node. */
function byWordBefore(...sides: Node[][]): Criterion {
  const anchors = new Map<Node, Node | undefined>();
  for (const nodes of sides) {
    let word = nodes.find(({ isEmpty }) => !isEmpty);
    for (const node of nodes) {
      if (node.isEmpty) anchors.set(node, word);
      else word = node;
    }
  }
  return { anchor: (node) => anchors.get(node) };
}

/**
 * Makes in the target an empty node like one of the source, after its parent.
 * @param near The target's word for one of the source.
 */
export function addEmptyNode(node: Node, near: (word: Node) => Node | undefined): Node | undefined {
  const word = near(parent(node) ?? node.sentence.words[Math.max(node.ord - 1, 0)]);
  const relation = (parent(node) && node.dependencies[0].relation) || "dep";
  const { form, lemma, upos, feats } = node;
  return word?.sentence.addEmptyNode(word.ord, { form, lemma, upos, feats, deps: `${word.ord}:${relation}` });
}
