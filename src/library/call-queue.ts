import { unlessAborted } from "../core/abort.js";
import type { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import { watchAll } from "../core/watcher.js";
import type { Engine } from "./engine.js";
import type { CallSettings } from "./options.js";

/** So many calls are at work however long they are, so that a book does not hold up a sentence. */
const LEAST_CALLS = 4;

/** From a source to text. It runs only when the call's turn comes, so that waiting takes little memory. */
export type Read = (warn: Warn) => Document[] | Promise<Document[]>;

/** Without `documents`, a warning goes with all of the call's. */
export type Warn = (message: string, documents?: Document[]) => void;

/** Reads one of a call's several sources, so that its warnings go with its own documents alone. */
export async function readApart(read: Read, warn: Warn): Promise<Document[]> {
  const messages: string[] = [];
  const documents = await read((message) => messages.push(message));
  for (const message of messages) warn(message, documents);
  return documents;
}

export interface Call extends CallSettings {
  signal?: AbortSignal;
  /** Hears the share of the documents that the model has read, from 0 to 1. */
  onProgress?(share: number): void;
}

/** A document with its entities, and the reasons to doubt them. */
export interface Finding {
  document: Document;
  warnings: string[];
}

/** Lets calls share an engine. They begin in order, and one that fails harms no other. */
export class CallQueue {
  /** The calls at work, and their words. */
  readonly #working = new Map<Promise<void>, number>();
  #admission: Promise<unknown> = Promise.resolve();
  #disposal?: Promise<void>;

  constructor(private readonly engine: Engine) {}

  /** The way from a source to its entities. */
  async run(read: Read, call: Call = {}): Promise<Finding[]> {
    const { signal } = call;
    if (this.#disposal) throw new UsageError("The model has been disposed of. Load it again.");
    signal?.throwIfAborted();
    const admitted = this.#admission.then(() => this.#admit(read, call));
    this.#admission = admitted.then(ignore, ignore);
    // An aborted call does not wait for those before it.
    return unlessAborted(
      admitted.then(({ findings }) => findings),
      signal,
    );
  }

  /** Waits for the calls that have been made, and frees the engine. */
  dispose(): Promise<void> {
    this.#disposal ??= this.#admission.then(() => Promise.all(this.#working.keys())).then(() => this.engine.dispose());
    return this.#disposal;
  }

  async #admit(read: Read, { signal, onProgress = ignore, ...requested }: Call) {
    const load = () => [...this.#working.values()].reduce((sum, words) => sum + words, 0);
    while (this.#working.size >= LEAST_CALLS && load() > this.engine.capacity) await Promise.race(this.#working.keys());
    // Timers, sockets and messages get their turn between two calls.
    await new Promise(globalThis.setImmediate ?? setTimeout);
    signal?.throwIfAborted();
    const heard: Parameters<Warn>[] = [];
    const documents = await read((...warning) => heard.push(warning));
    const notices = new Map(documents.map((document) => [document, [] as string[]]));
    for (const [message, own = documents] of heard) for (const document of own) notices.get(document)?.push(message);
    const common = heard.flatMap(([message, own]) => (own ? [] : message));
    watchAll(documents, { progress: onProgress, notice: (message, document) => notices.get(document)?.push(message) });
    const findings = this.engine
      .run(documents, requested, signal)
      .then((done) => done.map((document) => ({ document, warnings: notices.get(document) ?? common })));
    const ended: Promise<void> = findings.then(ignore, ignore).then(() => void this.#working.delete(ended));
    this.#working.set(ended, wordsIn(documents));
    return { findings };
  }
}

/** A text has no words before it is split, but about one for every six characters. An empty one takes memory too. */
function wordsIn(documents: Document[]): number {
  return documents.reduce((sum, { wordCount, text = "" }) => sum + Math.max(wordCount, text.length / 6) + 10, 0);
}

function ignore(): void {}
