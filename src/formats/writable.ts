import type { Document } from "../core/document.js";
import { UdcorefError } from "../core/errors.js";
import { requireWords } from "../text/words.js";

/** Refuses a document that a format of words would misrepresent. Custom code can leave mentions in any state. */
export function checkWritable(document: Document): void {
  requireWords(document);
  for (const entity of document.entities) {
    for (const { nodes, head } of entity.mentions) {
      const isOrdered = nodes.every(
        (node, at) => node.sentence === head?.sentence && (at === 0 || node.index > nodes[at - 1].index),
      );
      if (isOrdered && nodes.includes(head)) continue;
      const cause = `a block has broken a mention of ${entity.id ?? "a new entity"}`;
      throw new UdcorefError(
        `${cause}. Its nodes must lie in one sentence, in order, and hold its head.`,
        document.source,
      );
    }
  }
}
