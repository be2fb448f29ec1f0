/** Gathers pieces of work, from any number of callers, into batches. */

export interface Batching<Piece> {
  /** Whether `piece` may join a batch that holds `pieces` so far. Left out, each piece is a batch. */
  fits?(pieces: Piece[], piece: Piece): boolean;
  /** The batches that may be at work at once. */
  slots: number;
  /** Batches are started in the order of their pieces. */
  run(pieces: Piece[]): Promise<void>;
}

interface Entry<Piece> {
  piece: Piece;
  signal?: AbortSignal;
  resolve(): void;
  reject(error: unknown): void;
}

/** How long an idle device waits for more work before it takes a batch that has room left. */
const LINGER_MS = 10;

export class Batcher<Piece> {
  #queue: Entry<Piece>[] = [];
  #running = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(private readonly batching: Batching<Piece>) {}

  /** Settles when the piece's batch has run. A piece whose signal aborts before that batch starts is left out. */
  submit(piece: Piece, signal?: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ piece, signal, resolve, reject });
      this.#dispatch();
    });
  }

  /** While the device has work, only full batches are started. */
  #dispatch(hasLingered = false): void {
    clearTimeout(this.#timer);
    for (const { signal, reject } of this.#queue) if (signal?.aborted) reject(signal.reason);
    this.#queue = this.#queue.filter(({ signal }) => !signal?.aborted);
    const { fits, slots } = this.batching;
    while (this.#queue.length > 0 && this.#running < slots) {
      const pieces = [this.#queue[0].piece];
      while (pieces.length < this.#queue.length && fits?.(pieces, this.#queue[pieces.length].piece))
        pieces.push(this.#queue[pieces.length].piece);
      if (fits && pieces.length === this.#queue.length && !hasLingered) {
        if (this.#running === 0) this.#timer = setTimeout(() => this.#dispatch(true), LINGER_MS);
        return;
      }
      void this.#run(this.#queue.splice(0, pieces.length), pieces);
    }
  }

  async #run(entries: Entry<Piece>[], pieces: Piece[]): Promise<void> {
    this.#running++;
    try {
      await this.batching.run(pieces);
      for (const { resolve } of entries) resolve();
    } catch (error) {
      for (const { reject } of entries) reject(error);
    }
    this.#running--;
    this.#dispatch();
  }
}
