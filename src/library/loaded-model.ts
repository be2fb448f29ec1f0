/** What `load` gives, in Node and in a browser. */
import type { Answer } from "../answer/answer.js";
import type { Chunk } from "../answer/chunks/chunks.js";
import type { OffsetOptions } from "../answer/offsets.js";
import type { ChunkOptions, RewriteOptions } from "../answer/rewriting/options.js";
import type { Rewritten } from "../answer/rewriting/rewrite.js";
import { Conversation, type ConversationOptions } from "./conversation/conversation.js";
import type { Input } from "./inputs.js";
import type { ResolveOptions } from "./options.js";
import type { OutputName } from "./outputs.js";

/** Gives a result for one text, and a list of results for a list of strings. */
interface Method<Options, Result> {
  (texts: readonly string[], options?: ResolveOptions & Options): Promise<Result[]>;
  (input: Input, options?: ResolveOptions & Options): Promise<Result>;
}

/** A loaded model. Calls may overlap. */
export interface Resolver {
  /** Finds the entities of a text. `warning` gives any reason to doubt them. */
  resolve: Method<OffsetOptions, Answer & { warning?: string }>;
  /** Replaces pronouns by names. The edits' entities are those of `answer`. */
  rewrite: Method<RewriteOptions, Rewritten & { answer: Answer }>;
  /** Cuts a text into pieces that can be read alone. */
  chunk: Method<ChunkOptions, Chunk[]>;
  /** Starts a chat, or takes a saved one up again. */
  conversation(options?: ConversationOptions): Conversation;
  /** Waits for the calls that have been made, and frees the model. */
  dispose(): Promise<void>;
}

/** @param call Carries a method's call to the model: on this thread, or in a worker. */
export function loadedModel(
  call: (name: OutputName, input: unknown, options?: ResolveOptions) => Promise<unknown>,
  dispose: () => Promise<void>,
): Resolver {
  const method = (name: OutputName) => (input: unknown, options?: ResolveOptions) =>
    call(name, input, options) as Promise<never>;
  return {
    resolve: method("resolve"),
    rewrite: method("rewrite"),
    chunk: method("chunk"),
    conversation: (options) => new Conversation(method("rewrite"), options),
    dispose,
  };
}
