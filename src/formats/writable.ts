import type { Document } from "../core/document.js";
import { UdcorefError, UsageError } from "../core/errors.js";

/** Refuses a document that a format of words would misrepresent. Custom code can leave mentions in any state. */
export function checkWritable(document: Document): void {
  if (document.sentences.length === 0 && document.text?.trim()) {
    throw new UsageError("this text has no words yet. Put Tokenize before the writer.", document.source);
  }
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
