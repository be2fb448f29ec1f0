/** From entities to an answer: what the library's methods and the server's routes of the same names give. */
import { toAnswer } from "../answer/answer.js";
import { type Chunk, chunkDocument } from "../answer/chunks/chunks.js";
import type { OffsetOptions } from "../answer/offsets.js";
import {
  answerParameters,
  type ChunkOptions,
  chunkParameters,
  type RewriteOptions,
  rewriteParameters,
} from "../answer/rewriting/options.js";
import { type Rewritten, rewriteDocument } from "../answer/rewriting/rewrite.js";
import { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import type { EntityNumbering } from "../core/numbering.js";
import { checkOptions } from "../core/options/check.js";
import type { Option } from "../core/options/parameter.js";
import type { Finding } from "./call-queue.js";

export interface Output<Options = never, Result = unknown> {
  /** They take the place of a call's options of the same names. */
  options: Readonly<Record<string, Option>>;
  make(finding: Finding, options: Options, numbering?: EntityNumbering): Result;
}

export const OUTPUTS = {
  resolve: {
    options: answerParameters,
    make: ({ document, warnings }, options: OffsetOptions, numbering?) =>
      warned(toAnswer(document, numbering, options), warnings),
  },
  rewrite: {
    options: rewriteParameters,
    make: ({ document, warnings }, options: RewriteOptions, numbering?) => ({
      ...warned(rewriteDocument(document, options, numbering), warnings),
      answer: toAnswer(document, numbering, options),
    }),
  },
  chunk: {
    options: {
      ...chunkParameters,
      length: { type: "function", description: "Measures a text for `size`, such as by counting its tokens." },
    },
    make: ({ document, warnings }, options: ChunkOptions, numbering?) =>
      chunkDocument(document, options, numbering).map((chunk) => warned(chunk, warnings)),
  },
} as const satisfies Record<string, Output>;

export type OutputName = keyof typeof OUTPUTS;

function warned<Result extends object>(result: Result & { warning?: string }, warnings: string[]) {
  const warning = [...new Set([...warnings, result.warning ?? []].flat())].join(" ");
  return { ...result, ...(warning && { warning }) };
}

/** Replaces pronouns by names in a document that has its coreference. All else stays as it is. */
export function rewrite(document: Document, options: RewriteOptions = {}): Rewritten {
  const checked = checkOptions<RewriteOptions>(options, OUTPUTS.rewrite.options, { name: "rewrite" });
  return rewriteDocument(requireDocument("rewrite", document), checked);
}

/** Cuts a document that has its coreference into pieces that can be read alone. */
export function chunk(document: Document, options: ChunkOptions = {}): Chunk[] {
  const checked = checkOptions<ChunkOptions>(options, OUTPUTS.chunk.options, { name: "chunk" });
  return chunkDocument(requireDocument("chunk", document), checked);
}

function requireDocument(name: string, document: unknown): Document {
  if (document instanceof Document) return document;
  throw new UsageError(
    `${name} takes a Document, as blocks pass it on. For a text, call (await load()).${name}(text).`,
  );
}
