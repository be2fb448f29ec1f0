import type { Document } from "../core/document.js";
import { UsageError } from "../core/errors.js";
import type { Context } from "../pipeline/blocks/block.js";
import { extendContext } from "../pipeline/blocks/context.js";
import { weightOf } from "../pipeline/running/overlap.js";
import { BlockStage, disposeAll, type Step } from "../pipeline/running/stage.js";

/** So many calls are at work however long they are, so that a book does not hold up a sentence. */
const LEAST_CALLS = 4;

/**
 * Blocks that stay started, models and all, and serve calls. Calls begin in order, and share the batches of a block
 * that takes several documents at once. A call that fails harms no other.
 */
export class Resident {
  readonly #stages: BlockStage[] = [];
  /** For each block that takes one call at a time, the end of its latest. */
  readonly #turns = new Map<BlockStage, Promise<unknown>>();
  /** The calls at work, and their words. */
  readonly #working = new Map<Promise<void>, number>();
  #admission: Promise<unknown> = Promise.resolve();
  #disposal: Promise<void> | undefined;

  private constructor() {}

  /** `context.signal` can stop only the start. */
  static async start(steps: Step[], context: Context): Promise<Resident> {
    const resident = new Resident();
    let { signal } = context;
    const shared = extendContext(context, {
      isResident: true,
      get signal() {
        return signal;
      },
    });
    try {
      for (const step of steps) resident.#stages.push(await BlockStage.start(step, shared));
    } catch (error) {
      await resident.dispose();
      throw error;
    }
    signal = undefined;
    return resident;
  }

  /** Sends documents through the blocks. They are made only when their turn comes, so that waiting takes little memory. */
  async run(make: () => Document[] | Promise<Document[]>, signal?: AbortSignal): Promise<Document[]> {
    if (this.#disposal) throw new UsageError("The model has been disposed of. Load it again.");
    signal?.throwIfAborted();
    const admitted = this.#admission.then(() => this.#admit(make, signal));
    this.#admission = admitted.then(ignore, ignore);
    // An aborted call does not wait for those before it.
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort, { once: true });
      admitted
        .then(({ result }) => result)
        .then(resolve, reject)
        .finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  /** Waits for the calls that have been made, and frees the blocks. */
  dispose(): Promise<void> {
    this.#disposal ??= this.#admission
      .then(() => Promise.all(this.#working.keys()))
      .then(() => disposeAll(this.#stages.splice(0)));
    return this.#disposal;
  }

  async #admit(make: Parameters<Resident["run"]>[0], signal: AbortSignal | undefined) {
    const capacity = Math.max(...this.#stages.map((stage) => stage.capacity));
    const load = () => [...this.#working.values()].reduce((sum, words) => sum + words, 0);
    while (this.#working.size >= LEAST_CALLS && load() > capacity) await Promise.race(this.#working.keys());
    // Timers and sockets get their turn between two calls.
    await new Promise(setImmediate);
    signal?.throwIfAborted();
    const documents = await make();
    // A text has no words before it is split, but about one for every six characters.
    const words = documents.reduce(
      (sum, document) => sum + Math.max(weightOf(document), (document.text?.length ?? 0) / 6),
      0,
    );
    const result = this.#take(documents, signal);
    const ended: Promise<void> = result.then(ignore, ignore).then(() => void this.#working.delete(ended));
    this.#working.set(ended, words);
    return { result };
  }

  async #take(input: Document[], signal: AbortSignal | undefined): Promise<Document[]> {
    let documents = input;
    for (const stage of this.#stages) {
      const done = (this.#turns.get(stage) ?? Promise.resolve()).then(() => through(stage.under(signal), documents));
      if (!stage.capacity) this.#turns.set(stage, done.then(ignore, ignore));
      documents = await done;
    }
    return documents;
  }
}

async function through(stage: BlockStage, documents: Document[]): Promise<Document[]> {
  const done: Document[] = [];
  try {
    for await (const document of stage.flow(documents)) done.push(document);
  } catch (error) {
    // What the block still holds back belongs to this call, and must not reach the next.
    await stage.flush().catch(ignore);
    throw error;
  }
  return done;
}

function ignore(): void {}
