import type { Mention } from "./entity.js";

/** Which of several empty nodes after one word a zero is. They have the same offset, so a file must say it. */
export function emptyNodeOf({ head }: Mention): number | undefined {
  return head.isEmpty && head.sentence.node(`${head.ord}.2`) ? head.sub : undefined;
}
