import { type Reporter, silent } from "../../core/reporter.js";
import type { Transaction } from "../files/transaction.js";

/** A block's way to the world. Blocks never touch `process.stdout` or the console. */
export interface Context extends Reporter {
  readonly stdin: NodeJS.ReadableStream;
  /** For writers' data. */
  readonly stdout: NodeJS.WritableStream;
  /** For a summary such as Evaluate's: it goes to stdout, or to stderr when a writer has stdout. */
  report(text: string): void;
  /** The threads that a model may use; left out, all cores. */
  readonly threads?: number;
  /** @internal The blocks serve a program that has other work, so they should not block its thread. */
  readonly isResident?: boolean;
  /** @internal The checked options that a server's request has brought for its own documents. */
  readonly requested?: object;
  /** @internal Tells a reader to let malformed coreference through, since the next block deals with it. */
  readonly keepsFaults?: boolean;
  /** @internal The bytes of input that the readers have, and have taken, from which the runner tells the time left. */
  readonly input?: { total: number; read: number };
  /** @internal The files of the whole run, or of one block that is used as a stream. A server and a job have none. */
  readonly transaction?: Transaction;
}

/** Fills in what a caller left out: the process's own stdin and stdout for data, and silence for all else. */
export function completeContext(given: Partial<Context> = {}): Context {
  const defaults = {
    ...silent,
    report() {},
    // Getters, since merely touching `process.stdin` opens it.
    get stdin() {
      return process.stdin;
    },
    get stdout() {
      return process.stdout;
    },
  };
  return extendContext(defaults, given);
}

/** A context that differs from `base` in the members that `changes` defines. */
export function extendContext(base: Context, changes: Partial<Context>): Context {
  const defined = Object.entries(Object.getOwnPropertyDescriptors(changes)).filter(
    ([, { get, value }]) => get || value !== undefined,
  );
  return Object.defineProperties(
    {},
    { ...Object.getOwnPropertyDescriptors(base), ...Object.fromEntries(defined) },
  ) as Context;
}

/** For work whose warnings the run gives elsewhere. */
export function silenced(context: Context): Context {
  return extendContext(context, { warn() {} });
}
