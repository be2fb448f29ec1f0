import type { Document } from "../core/document.js";
import { locate } from "../core/errors.js";
import type { Sentence } from "../core/sentence.js";
import { type FaultOptions, Faults } from "./faults.js";

export interface ParseOptions extends FaultOptions {
  /** Cuts longer documents into pieces of this many sentences. */
  sentencesPerDocument?: number;
  /** Numbers the sentences of a format that has no ids for them; share one among the parsers of several files. */
  counter?: { sentences: number };
}

/** The most that one document may hold. *War and Peace*, with 600,000 words, takes a quarter of each or less. */
export const LIMITS = { lines: 3_000_000, characters: 300_000_000, "words in mentions": 30_000_000 };

/** Turns the lines of one file into documents, holding no more than one document at a time. */
export abstract class LineParser extends Faults {
  protected override lineNumber = 0;
  #lines = 0;
  #characters = 0;
  #mentioned = 0;
  #isEmpty = true;
  #finished: Document[] = [];

  readonly #counter: { sentences: number };

  constructor(protected override readonly options: ParseOptions = {}) {
    super(options);
    this.#counter = options.counter ?? { sentences: 0 };
  }

  /** Takes the next line, without its line feed. */
  push(line: string): void {
    this.lineNumber++;
    this.countLines(1);
    this.#characters += line.length;
    if (this.#characters > LIMITS.characters) this.#exceed("characters");
    this.parseLine(line.charCodeAt(0) === 0xfeff ? line.slice(1) : line);
  }

  /** Says that the file is over. */
  end(): void {
    this.finish();
    if (this.#isEmpty) this.options.warn?.(locate("there are no sentences in it.", { file: this.at().file }));
  }

  get hasDocuments(): boolean {
    return this.#finished.length > 0;
  }

  /** Hands over the documents that were completed since the last call. */
  take(): Document[] {
    return this.#finished.splice(0);
  }

  /** Parses a whole file at once. */
  parse(text: string): Document[] {
    for (const line of text.split("\n")) this.push(line);
    this.end();
    return this.take();
  }

  protected abstract parseLine(line: string): void;

  /** Completes what the end of the file leaves open. */
  protected finish(): void {}

  protected emit(document: Document): void {
    this.#finished.push(document);
    this.#isEmpty = false;
    this.#lines = 0;
    this.#characters = 0;
    this.#mentioned = 0;
  }

  protected countLines(lines: number): void {
    this.#lines += lines;
    if (this.#lines > LIMITS.lines) this.#exceed("lines");
  }

  /** Nested mentions can take room that is quadratic in the length of the text. */
  protected countMention(nodes: number): void {
    this.#mentioned += nodes;
    if (this.#mentioned > LIMITS["words in mentions"]) this.#exceed("words in mentions");
  }

  #exceed(unit: keyof typeof LIMITS): never {
    const cause = `the document exceeds the limit of ${LIMITS[unit].toLocaleString("en")} ${unit}`;
    this.fail(`${cause}. Divide it into several documents; in CoNLL files, bundles_per_doc=1000 does that.`);
  }

  /** Gives a sentence from a format without comments the ones that CoNLL-U asks for. */
  protected describe(sentence: Sentence, speaker?: string): void {
    sentence.comments.push(`# sent_id = ${++this.#counter.sentences}`);
    if (speaker && speaker !== "-" && speaker !== "_") sentence.comments.push(`# speaker = ${speaker}`);
    sentence.comments.push(`# text = ${sentence.words.map((word) => word.form).join(" ")}`);
  }
}
