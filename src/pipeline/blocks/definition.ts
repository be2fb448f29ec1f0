import type { Duplex } from "node:stream";
import type { Document } from "../../core/document.js";
import type { Arguments, Options, Parameters } from "../../core/options/parameter.js";
import type { Context } from "./context.js";

export type { Arguments, Options, Parameter, Parameters } from "../../core/options/parameter.js";

type Awaitable<T> = T | Promise<T>;

export interface BlockDefinition<P extends Parameters = Parameters, State = Options<P>> {
  readonly name: string;
  /** A sentence for `udcoref blocks`; further paragraphs appear in `udcoref help`. */
  readonly description: string;
  /** `document`: documents are independent, so the block may run in other processes. `corpus`: it sees them all, in order. */
  readonly scope: "document" | "corpus";
  readonly parameters: P;
  /** @internal The block deals with malformed coreference itself, so a reader just before it must not refuse it. */
  readonly takesFaults?: boolean;
  /** @internal Whether these options give a corpus-scope block document scope. */
  isIndependent?(options: Options<P>): boolean;
  /** @internal Options that the block sets on the readers before it, where they have such a parameter. */
  readerOptions?(options: Options<P>): Record<string, unknown>;
  /** Whether the block writes data to stdout under these options. */
  writesStdout?(options: Options<P>): boolean;
  /** A file that the block writes under these options, or the folder of its files. `--resume` keeps its journal there. */
  writesFile?(options: Options<P>): string | undefined;
  /** Runs before the first document. The other hooks get what it returns; without it, they get the options. */
  start?(options: Options<P>, context: Context): Awaitable<State>;
  /** @internal `process` may be called again before it is done, while the documents at work have fewer words than this. */
  capacity?(state: State): number;
  /** Makes the block a reader: its documents follow those that flow in. */
  read?(state: State, context: Context): AsyncIterable<Document>;
  /** Changes the document in place, or returns the list of documents that go on in its stead. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most blocks return nothing
  process?(document: Document, state: State, context: Context): Awaitable<void | Document[]>;
  /**
   * For a block that works on several documents at once: `process` returns `[]` while it holds documents back, and
   * this gives up the rest, in order. It may be called more than once, with further documents in between.
   */
  flush?(state: State, context: Context): Awaitable<Document[]>;
  /** A digest of what the options refer to, such as a model. Workers and resumed runs must find the same one. */
  fingerprint?(options: Options<P>, context: Context): Awaitable<string>;
  /** Runs after the last document, if nothing failed. Not for a block that runs in other processes. */
  end?(state: State, context: Context): Awaitable<void>;
  /** Runs last, failure or not: frees models, removes unfinished files. */
  dispose?(state: State): Awaitable<void>;
}

/** A definition that can be called, which gives a stream of documents. */
export interface Block<P extends Parameters = Parameters, State = Options<P>> extends BlockDefinition<P, State> {
  (options?: Arguments<P>, context?: Partial<Context>): Duplex;
}

/** Any block, as the runner sees it. */
export type AnyBlock = BlockDefinition<Parameters, unknown>;
