import type { Document } from "../../core/document.js";
import type { Documents } from "../running/stage.js";
import { type Packet, pack } from "./wire.js";

/** Short documents travel together until a job has this many words, which makes its fixed cost small. */
const JOB_WORDS = 2000;
/** The same for the parts of the last jobs. */
const PART_WORDS = 250;
/** What a document counts for beyond its words, so that a job of empty ones has an end too. */
const DOCUMENT_WORDS = 10;
const CHARACTERS_A_WORD = 6;

function sizeOf({ wordCount, text = "" }: Document): number {
  return DOCUMENT_WORDS + (wordCount || text.length / CHARACTERS_A_WORD);
}

/** The documents, in jobs. A failure of the input is only noted, so that all before it still comes out. */
export async function* batches(input: Documents, fault: { error?: unknown }): AsyncIterable<Packet> {
  let batch: Document[] = [];
  let words = 0;
  try {
    for await (const document of input) {
      batch.push(document);
      words += sizeOf(document);
      if (words < JOB_WORDS) continue;
      yield pack(batch);
      [batch, words] = [[], 0];
    }
  } catch (error) {
    fault.error = error;
  }
  if (batch.length) yield pack(batch);
}

export function split(documents: Document[]): Document[][] {
  const parts: Document[][] = [];
  let words = PART_WORDS;
  for (const document of documents) {
    if (words >= PART_WORDS) {
      parts.push([]);
      words = 0;
    }
    parts[parts.length - 1].push(document);
    words += sizeOf(document);
  }
  return parts;
}
