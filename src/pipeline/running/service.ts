import type { Document } from "../../core/document.js";
import { type Context, extendContext } from "../blocks/context.js";
import { BlockStage, disposeAll, type Step } from "./stage.js";

/** Blocks that stay started, models and all, for the documents of many callers. */
export class Service {
  readonly #stages: BlockStage[] = [];
  /** For each block that takes one caller at a time, the end of its latest call. */
  readonly #turns = new Map<BlockStage, Promise<unknown>>();

  private constructor() {}

  /** `context.signal` can stop only the start. */
  static async start(steps: Step[], context: Context): Promise<Service> {
    const service = new Service();
    let { signal } = context;
    const shared = extendContext(context, {
      isResident: true,
      get signal() {
        return signal;
      },
    });
    try {
      for (const step of steps) service.#stages.push(await BlockStage.start(step, shared));
    } catch (error) {
      await service.dispose();
      throw error;
    }
    signal = undefined;
    return service;
  }

  get capacity(): number {
    return Math.max(...this.#stages.map((stage) => stage.capacity));
  }

  async run(input: Document[], requested: object, signal?: AbortSignal): Promise<Document[]> {
    let documents = input;
    for (const stage of this.#stages) {
      const turn = this.#turns.get(stage) ?? Promise.resolve();
      const done = turn.then(() => through(stage.under({ signal, requested }), documents));
      if (!stage.capacity) this.#turns.set(stage, done.then(ignore, ignore));
      documents = await done;
    }
    return documents;
  }

  dispose(): Promise<void> {
    return disposeAll(this.#stages.splice(0));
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
