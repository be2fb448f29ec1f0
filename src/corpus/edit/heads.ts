import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { meetingPoint } from "./meeting-point.js";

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
  const highest = meetingPoint([...new Set(words)].sort((a, b) => (a?.ord ?? 0) - (b?.ord ?? 0)));
  if (highest && candidates.includes(highest)) return highest;
  if (highest && inside(highest)) {
    onOddity?.(highest, "highest-in-mwords");
    onOddity?.(mention.head, "highest-head");
  }
  return keepHead && candidates.includes(mention.head) ? mention.head : candidates[0];
}
