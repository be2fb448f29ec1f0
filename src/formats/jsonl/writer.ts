import type { Document } from "../../core/document.js";
import { DocumentIds } from "../document-ids.js";
import { Losses } from "../losses.js";
import { wordRangesOf } from "../word-ranges.js";
import { tokenOf } from "./tokens.js";

/** Turns each document into a line of JSON with its sentences and clusters, as e2e-coref and its successors have it. */
export class JsonlWriter {
  readonly #ids = new DocumentIds();
  readonly #losses: Losses;

  constructor(warn: (message: string) => void) {
    this.#losses = new Losses("JSON Lines", warn);
  }

  format(document: Document): string {
    const line = {
      doc_key: this.#ids.next(document.id),
      sentences: document.sentences.map(({ words }) => words.map(tokenOf)),
      speakers: document.sentences.map((sentence) =>
        new Array(sentence.words.length).fill(sentence.getComment("speaker") || "-"),
      ),
      clusters: [...wordRangesOf(document, this.#losses).values()],
    };
    return `${JSON.stringify(line)}\n`;
  }
}
