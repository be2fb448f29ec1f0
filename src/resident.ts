import type { Document } from "./core/document.js";
import { UsageError } from "./core/errors.js";
import type { Context } from "./pipeline/block.js";
import { extendContext } from "./pipeline/context.js";
import { BlockStage, disposeAll, type Step } from "./pipeline/stage.js";

/** Blocks that stay started, models and all, and serve one call after another. A call that fails harms no other. */
export class Resident {
  readonly #stages: BlockStage[] = [];
  /** That of the call whose turn it is. */
  #signal: AbortSignal | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #disposal: Promise<void> | undefined;

  private constructor() {}

  /** `context.signal` can stop only the start. */
  static async start(steps: Step[], context: Context): Promise<Resident> {
    const resident = new Resident();
    resident.#signal = context.signal;
    const shared = extendContext(context, {
      get signal() {
        return resident.#signal;
      },
    });
    try {
      for (const step of steps) resident.#stages.push(await BlockStage.start(step, shared));
    } catch (error) {
      await resident.dispose();
      throw error;
    }
    return resident;
  }

  /** Sends documents through the blocks. They are made only when their turn comes, so that waiting takes little memory. */
  async run(make: () => Document[], signal?: AbortSignal): Promise<Document[]> {
    if (this.#disposal) throw new UsageError("The model has been disposed of. Load it again.");
    signal?.throwIfAborted();
    const result = this.#queue.then(() => this.#take(make, signal));
    this.#queue = result.then(ignore, ignore);
    // An aborted call does not wait for those before it.
    return new Promise((resolve, reject) => {
      const abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort, { once: true });
      result.then(resolve, reject).finally(() => signal?.removeEventListener("abort", abort));
    });
  }

  /** Waits for the calls that have been made, and frees the blocks. */
  dispose(): Promise<void> {
    this.#disposal ??= this.#queue.then(() => disposeAll(this.#stages.splice(0)));
    return this.#disposal;
  }

  async #take(make: () => Document[], signal: AbortSignal | undefined): Promise<Document[]> {
    // Timers and sockets get their turn between two calls.
    await new Promise(setImmediate);
    signal?.throwIfAborted();
    this.#signal = signal;
    let documents = make();
    for (const stage of this.#stages) {
      const done: Document[] = [];
      try {
        for await (const document of stage.flow(documents)) done.push(document);
      } catch (error) {
        // What the block still holds back belongs to this call, and must not reach the next.
        await stage.flush().catch(ignore);
        throw error;
      }
      documents = done;
    }
    return documents;
  }
}

function ignore(): void {}
