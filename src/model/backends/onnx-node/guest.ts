import { sum } from "../../../core/sum.js";
import { sizeOf } from "../../nn/numbers.js";
import type { Request, Sent } from "../onnx/host.js";
import type { Lane } from "../onnx/pool.js";

/** The feeds of some 200 words. */
const MOST_NUMBERS = 2 ** 18;

/**
 * A lane that borrows another's process until it has had some work, and then moves its models to a place of its own.
 * Loading ONNX Runtime once more would take longer than a short text's whole way through the network.
 */
export class GuestLane implements Lane {
  readonly isClosed = false;
  readonly #loads = new Map<number, Request>();
  #numbers = 0;
  #moved?: Promise<unknown>;

  constructor(
    private readonly host: Lane,
    private readonly own: Lane,
  ) {}

  async ask(request: Request): Promise<Record<string, Sent>> {
    if ("run" in request) this.#numbers += sum(Object.values(request.feeds), ({ shape }) => sizeOf(shape));
    if (!this.#moved && "unload" in request) return this.#leave(request.unload);
    if (this.#numbers > MOST_NUMBERS || this.host.isClosed) this.#moved ??= this.#move();
    if (this.#moved) return this.#moved.then(() => this.own.ask(request));
    if ("load" in request) this.#loads.set(request.load, request);
    return this.host.ask(request);
  }

  close(): Promise<void> {
    return this.own.close();
  }

  #move(): Promise<unknown> {
    return Promise.all([...this.#loads].flatMap(([id, load]) => [this.own.ask(load), this.#leave(id)]));
  }

  /** A host that has ended holds nothing any more. */
  #leave(model: number): Promise<Record<string, Sent>> {
    this.#loads.delete(model);
    return this.host.ask({ unload: model }).catch(() => ({}));
  }
}
