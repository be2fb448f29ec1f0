import type { Mention } from "../core/entity.js";
import type { Node } from "../core/node.js";

/**
 * The highest node of a mention in the dependency graph, by the rules of CorefUD's `MoveHead`.
 * @param keepHead Whether the present head wins among equally high nodes.
 */
export function findHead(mention: Mention, keepHead = true): Node {
  const { nodes, first, last } = mention;
  if (nodes.length === 1) return first;
  const members = mention.isContinuous ? undefined : new Set(nodes);
  const inside = (node?: Node) =>
    node !== undefined && (members?.has(node) ?? (node.index >= first.index && node.index <= last.index));

  const tops = nodes.filter((node) => !inside(node.parent));
  if (tops.length === 1) return tops[0];

  let candidates = tops.filter((node) => !enhancedParents(node).some(inside));
  if (candidates.length === 0) candidates = tops.filter((node) => !enhancedParents(node).every(inside));
  if (candidates.length <= 1) return candidates[0] ?? mention.head;

  const words = candidates.flatMap((node) =>
    node.isEmpty
      ? enhancedParents(node)
          .filter((parent) => !parent?.isEmpty)
          .slice(0, 1)
      : node,
  );
  const highest = commonAncestor(words);
  if (highest && candidates.includes(highest)) return highest;
  return keepHead && candidates.includes(mention.head) ? mention.head : candidates[0];
}

/** `undefined` stands for the root. */
function enhancedParents(node: Node): (Node | undefined)[] {
  if (node.deps !== "_") return node.dependencies.map(({ parent }) => node.sentence.node(parent));
  return node.isEmpty ? [] : [node.parent];
}

/** The lowest word that dominates all of these, unless that is the root. */
function commonAncestor(words: (Node | undefined)[]): Node | undefined {
  const path: Node[] = [];
  // For each word seen, where its way up joins the first word's.
  const joins = new Map<Node, number>();
  for (let node = words[0]; node && !joins.has(node); node = node.parent) joins.set(node, path.push(node) - 1);
  let highest = 0;
  for (let node of words) {
    const climbed = new Set<Node>();
    for (; node && !joins.has(node) && !climbed.has(node); node = node.parent) climbed.add(node);
    const join = node && joins.get(node);
    if (join === undefined) return undefined;
    for (const word of climbed) joins.set(word, join);
    highest = Math.max(highest, join);
  }
  return path[highest];
}
