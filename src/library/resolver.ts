/** The library between its caller and a model. Node and the browser share it, so it imports nothing of Node's. */

import { type Answer, toAnswer } from "../answer/answer.js";
import { type Chunk, chunkDocument } from "../answer/chunks/chunks.js";
import {
  type ChunkOptions,
  chunkParameters,
  type RewriteOptions,
  rewriteParameters,
} from "../answer/rewriting/options.js";
import { type Edit, type Rewritten, rewriteDocument } from "../answer/rewriting/rewrite.js";
import { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import { markupDocument, type TextFormat, turnsDocument } from "../text/sources/read.js";
import { wordsDocument } from "../text/splitting/tokenize.js";
import { checkOptions, type Schema } from "./options.js";

export type { Chunk, ChunkOptions, Edit, RewriteOptions, Rewritten };

/** One text: a string, sentences of tokens, or the turns of a dialogue. */
export type Input = string | readonly (readonly string[])[] | readonly { speaker?: string; text: string }[];

export interface ResolveOptions {
  /** What a string is written in: `text` unless given. Offsets point into the string as it is. */
  format?: "text" | "markdown" | "html";
  signal?: AbortSignal;
}

/** Gives a result for one text, and a list of results for a list of strings. */
interface Method<Options, Result> {
  (texts: readonly string[], options?: ResolveOptions & Options): Promise<Result[]>;
  (input: Input, options?: ResolveOptions & Options): Promise<Result>;
}

/** A loaded model. Calls may overlap. */
export interface Resolver {
  /** Finds the entities of a text. */
  resolve: Method<unknown, Answer>;
  /** Replaces pronouns by names. The edits' entities are those of `answer`. */
  rewrite: Method<RewriteOptions, Rewritten & { answer: Answer }>;
  /** Cuts a text into pieces that can be read alone. */
  chunk: Method<ChunkOptions, Chunk[]>;
  /** Waits for the calls that have been made, and frees the model. */
  dispose(): Promise<void>;
}

export interface Engine {
  /** Tokenizes and predicts documents, which it makes when their turn comes. */
  predict(make: () => Promise<Document[]>, signal?: AbortSignal): Promise<Document[]>;
  dispose(): Promise<void>;
}

const CALL = { format: { type: "string", enum: ["text", "markdown", "html"] }, signal: {} } as const;

export function createResolver(engine: Engine): Resolver {
  function method<Options, Result>(
    name: string,
    parameters: Record<string, Schema>,
    finish: (document: Document, options: Options) => Result,
  ): Method<Options, Result> {
    async function call(input: unknown, given?: ResolveOptions & Options) {
      // `texts.map(coref.resolve)` passes an index.
      const options = ((typeof given === "number" ? undefined : given) ?? {}) as ResolveOptions & Options;
      checkOptions(name, options, { ...parameters, ...CALL });
      const isList = Array.isArray(input) && input.every((text) => typeof text === "string");
      const makers = (isList ? input : [input]).map((one) => reader(name, one, options.format ?? "text"));
      const documents = await engine.predict(() => Promise.all(makers.map(async (make) => make())), options.signal);
      const results = documents.map((document) => finish(document, options));
      return isList ? results : results[0];
    }
    return call as Method<Options, Result>;
  }
  return {
    resolve: method("resolve", {}, (document) => toAnswer(document)),
    rewrite: method("rewrite", rewriteParameters, (document, options: RewriteOptions) => ({
      ...rewriteDocument(document, options),
      answer: toAnswer(document),
    })),
    chunk: method("chunk", chunkParameters, (document, options: ChunkOptions) => chunkDocument(document, options)),
    dispose: () => engine.dispose(),
  };
}

/** Tells what the input is at once, so that a wrong call does not wait for its turn to fail. */
function reader(name: string, input: unknown, format: TextFormat): () => Document | Promise<Document> {
  if (typeof input === "string") return () => markupDocument(input, format);
  const isTurn = (item: unknown) =>
    typeof item === "object" && item !== null && !Array.isArray(item) && !ArrayBuffer.isView(item);
  if (!Array.isArray(input) || !(input.every(Array.isArray) || input.every(isTurn))) {
    const kinds = 'a string, a list of strings, sentences of tokens ([["Ann", "left"]]) or turns ([{ speaker, text }])';
    const remedy = ArrayBuffer.isView(input) ? " Decode bytes first." : "";
    throw new UsageError(`${name} takes ${kinds}.${remedy}`);
  }
  if (format !== "text")
    throw new UsageError(`${name}: format applies to strings, not to tokens or turns. Leave it out.`);
  if (Array.isArray(input[0])) return () => wordsDocument(input);
  // A list of records is not one dialogue.
  for (const turn of input) checkOptions(`${name}: a turn`, turn, { speaker: {}, text: {} }, "field");
  return () => turnsDocument(input);
}

/** Replaces pronouns by names in a document that has its coreference. All else stays as it is. */
export function rewrite(document: Document, options: RewriteOptions = {}): Rewritten {
  checkOptions("rewrite", options, rewriteParameters);
  return rewriteDocument(requireDocument("rewrite", document), options);
}

/** Cuts a document that has its coreference into pieces that can be read alone. */
export function chunk(document: Document, options: ChunkOptions = {}): Chunk[] {
  checkOptions("chunk", options, chunkParameters);
  return chunkDocument(requireDocument("chunk", document), options);
}

function requireDocument(name: string, document: unknown): Document {
  if (document instanceof Document) return document;
  throw new UsageError(
    `${name} takes a Document, as blocks pass it on. For a text, call (await load()).${name}(text).`,
  );
}
