import { Document } from "../../core/document.js";
import type { Node } from "../../core/node.js";
import { STANDARD_HEADER } from "../conllu/header.js";
import { quote } from "../faults.js";
import { LineParser, type ParseOptions } from "../parser.js";
import { withSentences } from "./layouts.js";
import { areSubwords, columnsOf, oneLine } from "./tokens.js";

export const SHAPE = '{"sentences": [["She", "left"]], "clusters": [[[0, 0]]]}';

/** PreCo's key, whose mentions are a sentence, a first word and the word after the last. */
const PRECO = "mention_clusters";

/** That of wl-coref, whose mentions end after their last word. Its other clusters are of single words. */
const WORD_LEVEL = "span_clusters";

/** A system's output often keeps the gold clusters beside these. */
const PREDICTED = "predicted_clusters";

export interface ClusterChoice {
  /** The key of the clusters. Left out, it is the first of the usual ones that a record has. */
  clusters?: string;
  /** Whether predicted clusters come first. */
  isResponse?: boolean;
}

/** Reads a document from each line: its sentences as lists of words, and its clusters as lists of word spans. */
export class JsonlParser extends LineParser {
  readonly #namedKeys = new Set<string>();

  constructor(
    options?: ParseOptions,
    private readonly choice: ClusterChoice = {},
  ) {
    super(options);
  }

  /** Takes a record that starts on some line, and may run over several. */
  pushRecord(json: string, line: number): void {
    this.lineNumber = line - 1;
    this.push(json);
  }

  protected parseLine(line: string): void {
    if (line.trim() === "") return;
    const record = this.#parseRecord(line);
    const document = new Document();
    document.id = this.#name("id", record.doc_key ?? record.doc_id ?? record.document_id ?? record.id);
    document.source = this.at();
    document.header = STANDARD_HEADER;
    document.lacksHeads = true;
    const { clusters: chosen, isResponse } = this.choice;
    const usual = record.cased_words ? [WORD_LEVEL, "clusters"] : ["clusters", PRECO];
    const known = isResponse ? [PREDICTED, ...usual] : [...usual, PREDICTED];
    const key = chosen ?? known.find((name) => record[name]) ?? "clusters";
    const isWordLevel = key === WORD_LEVEL && record.cased_words !== undefined;
    const given = record[key] ?? (chosen ? undefined : []);
    const clusters = isWordLevel && Array.isArray(given) ? given.map(withLastWords) : given;
    const sentences = this.#addSentences(document, withSentences(record, clusters));
    if (Array.isArray(clusters)) this.#addClusters(document, clusters, key === PRECO ? sentences : undefined);
    else this.fault(`"${key}" is not a list. Write each line like ${SHAPE}.`);
    if (!chosen && !isWordLevel && key !== PREDICTED) this.#warnOfOtherClusters(record, key);
    document.sortEntities();
    this.emit(document);
  }

  #name(what: string, value: unknown): string | undefined {
    // JSON.parse has already rounded a longer number.
    if (typeof value === "number" && !Number.isSafeInteger(value)) {
      this.fail(`the ${what} must be a string, or a whole number of at most 15 digits. Put it in quotes.`);
    }
    return typeof value === "string" || typeof value === "number" ? oneLine(`${value}`) || undefined : undefined;
  }

  #warnOfOtherClusters(record: Record<string, unknown>, used: string): void {
    for (const [key, value] of Object.entries(record)) {
      const mayBeClusters =
        /cluster|chain|coref|predict/i.test(key) && Array.isArray(value) && typeof value[0] !== "number";
      if (!mayBeClusters || key === used || this.#namedKeys.has(key)) continue;
      this.#namedKeys.add(key);
      const remedy = `Say which to read: clusters=${key}${used in record ? `, or clusters=${used}` : ""}.`;
      this.warn(`${quote(key)} is left unread${used in record ? `, and "${used}" is taken` : ""}. ${remedy}`);
    }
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

  /** Gives the words of each list, empty ones too. */
  #addSentences(document: Document, { sentences, speakers, subtoken_map }: Record<string, unknown>): Node[][] {
    if (!Array.isArray(sentences) || !sentences.every(Array.isArray)) {
      this.fail(`"sentences" is not a list of lists of words. Write each line like ${SHAPE}.`);
    }
    if (areSubwords(sentences, subtoken_map)) {
      const remedy = 'Join them by "subtoken_map" and count mentions in words, or take the file they were made from';
      this.fail(`"sentences" holds an encoder's subwords, not words. ${remedy}.`);
    }
    return sentences.map((tokens, at) => {
      if (tokens.length === 0) return [];
      this.countLines(tokens.length);
      const sentence = document.addSentence();
      for (const token of tokens) {
        if (typeof token !== "string") {
          this.fail(`word ${sentence.words.length + 1} of sentence ${at + 1} is ${quote(token)}. Make it a string.`);
        }
        sentence.addWord(columnsOf(token));
      }
      const [speaker] = Array.isArray(speakers) ? [speakers[at]].flat() : [];
      this.describe(sentence, this.#name("speaker", speaker));
      return sentence.words;
    });
  }

  /** @param sentences Given if mentions may count words within them. */
  #addClusters(document: Document, clusters: unknown[], sentences?: Node[][]): void {
    const words = document.sentences.flatMap((sentence) => sentence.words);
    for (const cluster of clusters) {
      const entity = document.addEntity();
      for (const mention of Array.isArray(cluster) ? cluster : [cluster]) {
        const numbers = Array.isArray(mention) && mention.every(Number.isInteger) ? mention : [];
        const isTriple = sentences !== undefined && numbers.length === 3;
        const [from, to] = isTriple ? [numbers[1], numbers[2] - 1] : numbers.length === 2 ? numbers : [];
        const within = isTriple ? (sentences[numbers[0]] ?? []) : words;
        if (from <= to && within[from] && within[to])
          entity.addMention(this.#nodesOf(within[from], within[to], mention));
        else {
          const remedy = isTriple
            ? "Give its sentence, its first word and the word after its last, each counted from 0."
            : `Give its first and its last word, counted through the document from 0 to ${words.length - 1}.`;
          this.fault(`the mention ${quote(mention)} is not a span of this document. ${remedy}`);
        }
      }
    }
  }

  #nodesOf(first: Node, last: Node, mention: number[]): Node[] {
    const crosses = first.sentence !== last.sentence;
    if (crosses) this.warn(`the mention [${mention}] crosses the end of its sentence, and is clipped there.`);
    const nodes = first.sentence.nodes.slice(first.index, crosses ? undefined : last.index + 1);
    this.countMention(nodes.length);
    return nodes;
  }
}

function withLastWords(cluster: unknown): unknown {
  const shorten = (span: unknown) =>
    Array.isArray(span) && Number.isInteger(span[1]) ? span.with(1, span[1] - 1) : span;
  return Array.isArray(cluster) ? cluster.map(shorten) : cluster;
}
