/** Calls between a worker and whoever started it, each with its own progress and its own way to be aborted. */
import { UdcorefError, UsageError } from "../../../core/errors.js";

/** What we use of a `Worker`, and of a worker's own scope. */
export interface Port {
  postMessage(message: unknown): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "error", listener: (event: { message?: string }) => void): void;
}

export interface WorkerPort extends Port {
  terminate(): void;
}

export interface Call<Progress = never> {
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** What a worker offers. Each method takes one value, which must survive `structuredClone`. */
export type Methods = Record<string, (argument: never, call: Required<Call<unknown>>) => Promise<unknown>>;

type Order = { id: number } & ({ method: string; argument: unknown } | { abort: true });
type Report = { id: number } & ({ progress: unknown } | { result: unknown } | { error: unknown; kind: number });

/** A clone of an error loses its class. The more particular come first. */
const ERRORS = [UsageError, UdcorefError];

export function offer(scope: Port, methods: Methods): void {
  const running = new Map<number, AbortController>();
  const tell = (report: Report) => scope.postMessage(report);
  scope.addEventListener("message", async ({ data }) => {
    const order = data as Order;
    const { id } = order;
    if ("abort" in order) return running.get(id)?.abort();
    const controller = new AbortController();
    running.set(id, controller);
    try {
      const call = { signal: controller.signal, onProgress: (progress: unknown) => tell({ id, progress }) };
      tell({ id, result: await methods[order.method](order.argument as never, call) });
    } catch (error) {
      tell({ id, error, kind: ERRORS.findIndex((kind) => error instanceof kind) });
    }
    running.delete(id);
  });
}

export class Remote {
  readonly #calls = new Map<number, (report: Report) => void>();
  #ids = 0;
  #failure?: Error;

  constructor(private readonly worker: WorkerPort) {
    worker.addEventListener("message", ({ data }) => this.#calls.get((data as Report).id)?.(data as Report));
    // A script that cannot be fetched gives no message.
    worker.addEventListener("error", ({ message }) => {
      const cause =
        message ?? 'its script is missing. Bundle "udcoref/web/worker" as worker.js, beside your own script';
      this.close(new UdcorefError(`udcoref's worker failed: ${cause}.`));
    });
  }

  get isClosed(): boolean {
    return this.#failure !== undefined;
  }

  /** An aborted call rejects at once, while the worker stops at its next chance. */
  async call<Result, Progress = never>(method: string, argument: unknown, call: Call<Progress> = {}): Promise<Result> {
    const { signal, onProgress } = call;
    signal?.throwIfAborted();
    if (this.#failure) throw this.#failure;
    const id = this.#ids++;
    const send = (order: Order) => this.worker.postMessage(order);
    send({ id, method, argument });
    const abort = () => {
      send({ id, abort: true });
      this.#calls.get(id)?.({ id, error: signal?.reason, kind: -1 });
    };
    signal?.addEventListener("abort", abort);
    return new Promise<Result>((resolve, reject) => {
      this.#calls.set(id, (report) => {
        if ("progress" in report) onProgress?.(report.progress as Progress);
        else if ("result" in report) resolve(report.result as Result);
        else reject(report.kind < 0 ? report.error : new ERRORS[report.kind]((report.error as Error).message));
      });
    }).finally(() => {
      this.#calls.delete(id);
      signal?.removeEventListener("abort", abort);
    });
  }

  /** Ends the worker. Its unfinished calls, and all later ones, fail with `error`. */
  close(error: Error): void {
    this.#failure ??= error;
    this.worker.terminate();
    for (const [id, settle] of this.#calls) settle({ id, error, kind: -1 });
  }
}
