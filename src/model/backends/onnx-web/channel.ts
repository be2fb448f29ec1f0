/** Adds to comlink what it lacks: progress, aborting, our errors' classes, and the failure of the worker itself. */
import { type Endpoint, expose, type Remote as Proxied, proxy, releaseProxy, wrap } from "comlink";
import { unlessAborted } from "../../../core/abort.js";
import { UdcorefError, UsageError } from "../../../core/errors.js";

/** What we use of a `Worker`. */
export interface WorkerPort {
  addEventListener(type: "error", listener: (event: { message?: string }) => void): void;
  terminate(): void;
}

export interface Call<Progress = never> {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** What a worker offers. Each method takes one value, which must survive `structuredClone`. */
export type Methods = Record<string, (argument: never, call: Required<Call<unknown>>) => Promise<unknown>>;

/** What the worker can ask of the one who waits. */
interface Caller {
  hear(progress: unknown): void;
  /** Settles when the caller waits no longer. */
  leaves(): Promise<void>;
}

type Dispatch = (method: string, argument: unknown, caller?: object) => Promise<unknown>;

export function offer(scope: object, methods: Methods): void {
  async function dispatch(method: string, argument: never, caller?: Proxied<Caller>) {
    const controller = new AbortController();
    const { signal } = controller;
    caller?.leaves().then(() => {
      controller.abort();
      caller[releaseProxy]();
    });
    // Progress has a channel of its own, so the result must wait for it.
    let heard: unknown;
    const onProgress = (progress: unknown) => {
      if (!signal.aborted) heard = caller?.hear(progress);
    };
    const result = await methods[method](argument, { signal, onProgress }).catch(nameClass);
    await unlessAborted(Promise.resolve(heard), signal);
    return result;
  }
  expose(dispatch, scope as Endpoint);
}

export class Remote {
  readonly #dispatch: Dispatch;
  readonly #life = new AbortController();

  constructor(private readonly worker: WorkerPort) {
    this.#dispatch = wrap<Dispatch>(worker as WorkerPort & Endpoint);
    // A script that cannot be fetched gives no message.
    worker.addEventListener("error", ({ message }) => {
      const cause =
        message ?? 'its script is missing. Bundle "udcoref/web/worker" as worker.js, beside your own script';
      this.close(new UdcorefError(`udcoref's worker failed: ${cause}.`));
    });
  }

  get isClosed(): boolean {
    return this.#life.signal.aborted;
  }

  /** An aborted call rejects at once, while the worker stops at its next chance. */
  async call<Result, Progress = never>(method: string, argument: unknown, call: Call<Progress> = {}): Promise<Result> {
    const { signal, onProgress } = call;
    signal?.throwIfAborted();
    this.#life.signal.throwIfAborted();
    let leave = () => {};
    const left = new Promise<void>((resolve) => (leave = resolve));
    const caller: Caller = { hear: (progress) => void onProgress?.(progress as Progress), leaves: () => left };
    const result = this.#dispatch(method, argument, (signal || onProgress) && proxy(caller)).catch(rethrow);
    return unlessAborted(unlessAborted(result as Promise<Result>, this.#life.signal), signal).finally(leave);
  }

  /** Ends the worker. Its unfinished calls, and all later ones, fail with `error`. */
  close(error: Error): void {
    this.#life.abort(error);
    this.worker.terminate();
  }
}

/** comlink carries an error's name, but not its class. */
function nameClass(error: unknown): never {
  throw error instanceof UsageError ? Object.assign(new Error(error.message), { name: "UsageError" }) : error;
}

function rethrow(error: Error): never {
  if (error?.name === "UsageError") throw new UsageError(error.message);
  throw error?.name === "UdcorefError" ? new UdcorefError(error.message) : error;
}
