import type { Document } from "../core/document.js";
import { type Location, locate, UdcorefError } from "../core/errors.js";
import type { Sentence } from "../core/sentence.js";

export interface ParseOptions {
  /** The input's name in messages. */
  file?: string;
  /** Gets each piece of malformed coreference, which is then dropped. Without it, the first one is thrown. */
  onFault?(error: UdcorefError): void;
  /** Added to the message of a fault that is thrown: another way out. */
  hint?: string;
  warn?(message: string): void;
  /** Cuts longer documents into pieces of this many sentences. */
  sentencesPerDocument?: number;
  /** Numbers the sentences of a format that has no ids for them; share one among the parsers of several files. */
  counter?: { sentences: number };
}

/** The most that one document may hold. *War and Peace*, with 600,000 words, takes a quarter of each or less. */
export const LIMITS = { lines: 3_000_000, characters: 300_000_000, "words in mentions": 30_000_000 };

/** Turns the lines of one file into documents, holding no more than one document at a time. */
export abstract class LineParser {
  protected lineNumber = 0;
  #lines = 0;
  #characters = 0;
  #mentioned = 0;
  #isEmpty = true;
  #finished: Document[] = [];

  readonly #counter: { sentences: number };

  constructor(protected readonly options: ParseOptions = {}) {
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

  protected at(line = this.lineNumber): Location {
    return { file: this.options.file ?? "<input>", line };
  }

  protected fail(message: string, line?: number): never {
    throw new UdcorefError(message, this.at(line));
  }

  /** Reports malformed coreference; if this returns, the caller drops it. */
  protected fault(message: string, line?: number): void {
    if (!this.options.onFault) this.fail([message, this.options.hint ?? []].flat().join(" "), line);
    this.options.onFault(new UdcorefError(message, this.at(line)));
  }

  protected warn(message: string, line?: number): void {
    this.options.warn?.(locate(message, this.at(line)));
  }
}

/** A piece of the user's input, short enough for a message. */
export function quote(value: unknown): string {
  const text = sketch(value, 3);
  return text.length > 50 ? `${text.slice(0, 45)}...` : text;
}

/** The input may be nested or long beyond what JSON.stringify can take. */
function sketch(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 60));
  if (typeof value !== "object" || value === null) return String(value);
  if (depth === 0) return "...";
  if (Array.isArray(value))
    return `[ ${value
      .slice(0, 20)
      .map((item) => sketch(item, depth - 1))
      .join(", ")} ]`;
  const entries = Object.entries(value).slice(0, 20);
  return `{ ${entries.map(([key, item]) => `${key.slice(0, 60)}: ${sketch(item, depth - 1)}`).join(", ")} }`;
}
