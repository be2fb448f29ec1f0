/** From what a program passes to text. */
import type { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import { markdownTurnsDocument } from "../text/sources/markdown-turns.js";
import { turnsDocument } from "../text/sources/read.js";
import { type Extractors, readWith, type SourceOptions } from "../text/sources/streaming.js";
import { wordsDocument } from "../text/splitting/tokenize.js";
import type { ResolveOptions } from "./options.js";

export interface Turn {
  speaker?: string;
  text: string;
}

/** One text: a string, a file's bytes, sentences of tokens, or the turns of a dialogue. */
export type Input = string | Uint8Array | readonly (readonly string[])[] | readonly Turn[];

const KINDS =
  'a string, a list of strings, a file\'s bytes, sentences of tokens ([["Ann", "left"]]) or turns ([{ speaker, text }])';

export function isListOfTexts(input: unknown): input is string[] {
  return Array.isArray(input) && input.every((text) => typeof text === "string");
}

/** Tells what the input is at once, so that a wrong call does not wait for its turn to fail. */
export function readerOf(
  caller: string,
  input: unknown,
  { format, encoding }: ResolveOptions,
  extractors: Extractors,
): (warn: SourceOptions["warn"]) => Document | Promise<Document> {
  if (input instanceof Uint8Array) return (warn) => readBytes(extractors, input, { format, encoding, warn });
  if (encoding) throw new UsageError(`${caller}: encoding applies only to bytes. Leave it out.`);
  if (typeof input === "string") return (warn) => readString(extractors, input, { format, warn });
  if (!Array.isArray(input) || !(input.every(Array.isArray) || input.every(isRecord))) {
    throw new UsageError(`${caller} takes ${KINDS}.`);
  }
  const isTokens = Array.isArray(input[0]);
  if (format && format !== "text" && (isTokens || format !== "markdown"))
    throw new UsageError(`${caller}: format applies to strings, and markdown to turns too. Leave it out.`);
  if (isTokens) return () => wordsDocument(input);
  // A list of records is not one dialogue.
  const stray = input.flatMap(Object.keys).find((name) => name !== "speaker" && name !== "text");
  if (stray) throw new UsageError(`${caller}: a turn has no field "${stray}". It takes speaker, text.`);
  return () => (format === "markdown" ? markdownTurnsDocument(input) : turnsDocument(input));
}

async function readBytes(extractors: Extractors, bytes: Uint8Array, options: SourceOptions): Promise<Document> {
  const documents = await readWith(extractors, bytes, options);
  if (documents.length === 1) return documents[0];
  const remedy = 'Pass their texts as a list, or give format: "text" to read the bytes as one text.';
  throw new UsageError(`These bytes hold ${documents.length} JSON records. ${remedy}`);
}

/** In bytes, a NUL shows that they are not text. In a string it is harmless, and PDF extractors leave some. */
async function readString(extractors: Extractors, text: string, options: SourceOptions): Promise<Document> {
  const readable = text.replaceAll("\0", " ");
  const [document] = await readWith(extractors, readable, options);
  return document.text === readable ? Object.assign(document, { text }) : document;
}

function isRecord(item: unknown): boolean {
  return typeof item === "object" && item !== null && !Array.isArray(item) && !ArrayBuffer.isView(item);
}
