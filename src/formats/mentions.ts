import type { Document } from "../core/document.js";
import type { Mention } from "../core/entity.js";
import { UsageError } from "../core/errors.js";

/** What a writer of sentences needs: the mentions of each one, by its index, in no particular order. */
export function mentionsBySentence(document: Document): Mention[][] {
  if (document.sentences.length === 0 && document.text?.trim()) {
    throw new UsageError("this text has no words yet. Put Tokenize before the writer.", document.source);
  }
  const lists = document.sentences.map((): Mention[] => []);
  for (const { mentions } of document.entities) {
    for (const mention of mentions) lists[mention.sentence.index].push(mention);
  }
  return lists;
}
