import { Document } from "../../core/document.js";
import type { Node } from "../../core/node.js";
import { STANDARD_HEADER } from "../conllu/header.js";
import { LineParser, type ParseOptions, quote } from "../parser.js";

const SHAPE = '{"sentences": [["She", "left"]], "clusters": [[[0, 0]]]}';

/** Reads a document from each line: its sentences as lists of words, and its clusters as lists of word spans. */
export class JsonlParser extends LineParser {
  /** @param key Where the clusters are. Left out, they are in `clusters`, if anywhere. */
  constructor(
    options?: ParseOptions,
    private readonly key?: string,
  ) {
    super(options);
  }

  protected parseLine(line: string): void {
    if (line.trim() === "") return;
    const record = this.#parseRecord(line);
    const document = new Document();
    const id = record.doc_key ?? record.doc_id ?? record.id;
    document.id = typeof id === "string" || typeof id === "number" ? oneLine(`${id}`) || undefined : undefined;
    document.source = this.at();
    document.header = STANDARD_HEADER;
    this.#addSentences(document, record);
    const clusters = record[this.key ?? "clusters"] ?? (this.key ? undefined : []);
    if (Array.isArray(clusters)) this.#addClusters(document, clusters);
    else this.fault(`"${this.key ?? "clusters"}" is not a list. Write each line like ${SHAPE}.`);
    document.sortEntities();
    if (document.sentences.length > 0) this.emit(document);
    else this.warn("this document has no words, and is skipped.");
  }

  #parseRecord(line: string): Record<string, unknown> {
    let record: unknown;
    try {
      record = JSON.parse(line);
    } catch (error) {
      const isColumns = line.startsWith("#") || /^[^{[]*\t/.test(line);
      if (isColumns) this.fail("this is not JSON. For columns, use ReadCoNLLU or ReadCoNLL2012.");
      this.fail(`${oneLine((error as Error).message)}. Put each document on one line, like ${SHAPE}.`);
    }
    if (typeof record === "object" && record && !Array.isArray(record)) return record as Record<string, unknown>;
    this.fail(`this line is not a JSON object. Put each document on a line of its own, like ${SHAPE}.`);
  }

  #addSentences(document: Document, { sentences, speakers }: Record<string, unknown>): void {
    if (!Array.isArray(sentences) || !sentences.every(Array.isArray)) {
      this.fail(`"sentences" is not a list of lists of words. Write each line like ${SHAPE}.`);
    }
    for (const [at, forms] of sentences.entries()) {
      if (forms.length === 0) continue;
      this.countLines(forms.length);
      const sentence = document.addSentence();
      for (const form of forms) {
        if (typeof form !== "string" || form === "" || /[\t\r\n]/.test(form)) {
          const cause = `word ${sentence.words.length + 1} of sentence ${at + 1} is ${quote(form)}`;
          this.fail(`${cause}. A word must be a string, not empty, with no tab or line break.`);
        }
        sentence.addWord({ form });
      }
      const [speaker] = Array.isArray(speakers) ? [speakers[at]].flat() : [];
      this.describe(
        sentence,
        typeof speaker === "string" || typeof speaker === "number" ? oneLine(`${speaker}`) : undefined,
      );
    }
  }

  #addClusters(document: Document, clusters: unknown[]): void {
    const words = document.sentences.flatMap((sentence) => sentence.words);
    for (const cluster of clusters) {
      const entity = document.addEntity();
      for (const span of Array.isArray(cluster) ? cluster : [cluster]) {
        const nodes = this.#nodesOf(span, words);
        if (nodes) entity.addMention(nodes);
      }
    }
  }

  #nodesOf(span: unknown, words: Node[]): Node[] | undefined {
    const isPair = Array.isArray(span) && span.length === 2 && span.every(Number.isInteger) && span[0] <= span[1];
    const [first, last] = isPair ? [words[span[0]], words[span[1]]] : [];
    if (!first || !last) {
      const remedy = `Give its first and its last word, counted through the document from 0 to ${words.length - 1}.`;
      this.fault(`the mention ${quote(span)} is not a span of this document. ${remedy}`);
      return undefined;
    }
    const crosses = first.sentence !== last.sentence;
    if (crosses) this.warn(`the mention [${span}] crosses the end of its sentence, and is clipped there.`);
    const nodes = first.sentence.nodes.slice(first.index, crosses ? undefined : last.index + 1);
    this.countMention(nodes.length);
    return nodes;
  }
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
