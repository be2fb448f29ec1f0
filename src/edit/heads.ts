import type { Mention } from "../core/entity.js";
import type { Node } from "../core/node.js";

type Oddity = "no-parent-of-empty" | "highest-in-mwords" | "highest-head";

/**
 * The highest node of a mention in the dependency graph, by the rules of CorefUD's `MoveHead`.
 * @param keepHead Whether the present head wins among equally high nodes.
 * @param onOddity Hears of a node at which the graph keeps the rules from working, with a name for what is odd.
 */
export function findHead(mention: Mention, keepHead = true, onOddity?: (node: Node, oddity: Oddity) => void): Node {
  const { nodes, first, last } = mention;
  if (nodes.length === 1) return first;
  const members = mention.isContinuous ? undefined : new Set(nodes);
  const inside = (node?: Node) =>
    node !== undefined && (members?.has(node) ?? (node.index >= first.index && node.index <= last.index));

  const tops = nodes.filter((node) => !inside(node.parent));
  if (tops.length === 1) return tops[0];

  let candidates = tops.filter((node) => !node.enhancedParents.some(inside));
  if (candidates.length === 0) candidates = tops.filter((node) => !node.enhancedParents.every(inside));
  if (candidates.length <= 1) return candidates[0] ?? mention.head;

  const words = candidates.flatMap((node) => {
    if (!node.isEmpty) return node;
    const parents = node.enhancedParents.filter((parent) => !parent?.isEmpty);
    if (parents.length === 0) onOddity?.(node, "no-parent-of-empty");
    return parents.slice(0, 1);
  });
  const highest = commonAncestor(words);
  if (highest && candidates.includes(highest)) return highest;
  if (highest && inside(highest)) {
    onOddity?.(highest, "highest-in-mwords");
    onOddity?.(mention.head, "highest-head");
  }
  return keepHead && candidates.includes(mention.head) ? mention.head : candidates[0];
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
