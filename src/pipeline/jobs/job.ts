import { setMaxListeners } from "node:events";
import { unlessAborted } from "../../core/abort.js";
import type { Options, Parameters } from "../blocks/definition.js";

/** A run of document-scope blocks, as another process can start it. */
export interface BlockGroup {
  /** Unique to a group of one run, so that a process keeps the blocks started between its jobs. */
  key: string;
  /** Of udcoref. */
  version: string;
  blocks: { name: string; options: Options<Parameters>; fingerprint?: string }[];
}

export interface Job {
  group: BlockGroup;
  /** As `pack` gives them. */
  documents: string;
}

/** What a block said through its context. */
export type Notice = [kind: "info" | "warn" | "report" | "stdout", text: string];

export type JobOutcome =
  | { status: "done"; documents: string; notices: Notice[] }
  /** A block threw, or its process died: the fault may lie with a document. */
  | { status: "failed"; message: string }
  /** The blocks cannot start, so no job can succeed. */
  | { status: "refused"; message: string; isUsage?: boolean };

/** The argument of a job process. */
export interface ProcessSetup {
  plugins: string[];
  threads?: number;
  /** Whether jobs come from another machine, so that their options and models must be checked. */
  foreign?: boolean;
}

/** The end of a job, or the progress of a long start such as a download: without `done`, its end. */
export type JobReport =
  JobOutcome | { status: "progress"; label: string; total?: number; done?: number; note?: string };

/** Runs jobs elsewhere. */
export interface Executor {
  /** How many jobs it can work on at once. */
  readonly slots: number;
  run(job: Job): Promise<JobOutcome>;
  /** Starts further processes, up to `count` in all, with a job whose result nobody needs. */
  warmUp?(job: Job, count: number): void;
  /** Drops the jobs that are not finished, whose promises then never settle. */
  close(): Promise<void>;
}

/** An executor's `run`, which rejects as soon as the signal aborts. */
export function abortable(executor: Executor, given?: AbortSignal): Executor["run"] {
  // Every job at work listens to it, and Node would warn of more than ten on the caller's own.
  const signal = AbortSignal.any(given ? [given] : []);
  setMaxListeners(0, signal);
  return async (job) => {
    signal.throwIfAborted();
    return unlessAborted(executor.run(job), signal);
  };
}
