import type { Document } from "../../core/document.js";
import { WordSpans } from "../word-spans.js";

/** Turns each document into a line of JSON with its sentences and clusters, as e2e-coref and its successors have it. */
export class JsonlWriter {
  #documents = 0;
  readonly #spans: WordSpans;

  constructor(warn: (message: string) => void) {
    this.#spans = new WordSpans("JSON Lines", warn);
  }

  format(document: Document): string {
    this.#documents++;
    const line = {
      doc_key: document.id ?? `d${this.#documents}`,
      sentences: document.sentences.map(({ words }) => words.map((word) => word.form)),
      speakers: document.sentences.map((sentence) =>
        new Array(sentence.words.length).fill(sentence.getComment("speaker") || "-"),
      ),
      clusters: [...this.#spans.of(document).values()],
    };
    return `${JSON.stringify(line)}\n`;
  }
}
