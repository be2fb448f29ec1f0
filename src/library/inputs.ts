/** From what a program passes to text. */
import type { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import { markupDocument, turnsDocument } from "../text/sources/read.js";
import { wordsDocument } from "../text/splitting/tokenize.js";
import type { ResolveOptions } from "./options.js";

export interface Turn {
  speaker?: string;
  text: string;
}

/** One text: a string, sentences of tokens, or the turns of a dialogue. */
export type Input = string | readonly (readonly string[])[] | readonly Turn[];

const KINDS = 'a string, a list of strings, sentences of tokens ([["Ann", "left"]]) or turns ([{ speaker, text }])';

export function isListOfTexts(input: unknown): input is string[] {
  return Array.isArray(input) && input.every((text) => typeof text === "string");
}

/** Tells what the input is at once, so that a wrong call does not wait for its turn to fail. */
export function readerOf(
  caller: string,
  input: unknown,
  { format = "text" }: ResolveOptions,
): () => Document | Promise<Document> {
  if (typeof input === "string") return () => markupDocument(input, format);
  if (!Array.isArray(input) || !(input.every(Array.isArray) || input.every(isRecord))) {
    throw new UsageError(`${caller} takes ${KINDS}.${ArrayBuffer.isView(input) ? " Decode bytes first." : ""}`);
  }
  if (format !== "text")
    throw new UsageError(`${caller}: format applies to strings, not to tokens or turns. Leave it out.`);
  if (Array.isArray(input[0])) return () => wordsDocument(input);
  // A list of records is not one dialogue.
  const stray = input.flatMap(Object.keys).find((name) => name !== "speaker" && name !== "text");
  if (stray) throw new UsageError(`${caller}: a turn has no field "${stray}". It takes speaker, text.`);
  return () => turnsDocument(input);
}

function isRecord(item: unknown): boolean {
  return typeof item === "object" && item !== null && !Array.isArray(item) && !ArrayBuffer.isView(item);
}
