import type { Document } from "../../core/document.js";

/** The size of a corpus, as `wc` would tell it. */
export class CorpusSize {
  sentences = 0;
  words = 0;
  tokens = 0;
  multiwordTokens = 0;
  emptyNodes = 0;
  documents = 0;
  paragraphs = 0;

  add(document: Document): void {
    this.documents++;
    for (const { words, nodes, multiwordTokens, comments } of document.sentences) {
      this.sentences++;
      this.words += words.length;
      this.tokens += multiwordTokens.reduce((tokens, { first, last }) => tokens - (last - first), words.length);
      this.multiwordTokens += multiwordTokens.length;
      this.emptyNodes += nodes.length - words.length;
      if (comments.some((comment) => /^# newpar(\s+id\s*=.+)?$/.test(comment.trimEnd()))) this.paragraphs++;
    }
  }

  toRow(): string {
    const { sentences, words, tokens, multiwordTokens, emptyNodes, documents, paragraphs } = this;
    return `${[sentences, words, tokens, multiwordTokens, emptyNodes, documents, paragraphs].join("\t")}\n`;
  }

  toString(): string {
    const counts = {
      trees: this.sentences,
      words: this.words,
      "multi-word tokens": this.multiwordTokens,
      tokens: this.multiwordTokens && this.tokens,
      "empty nodes": this.emptyNodes,
      documents: this.documents,
      paragraphs: this.paragraphs,
    };
    return Object.entries(counts)
      .filter(([, count], index) => count > 0 || index < 2)
      .map(([name, count]) => `${String(count).padStart(8)} ${name}\n`)
      .join("");
  }
}
