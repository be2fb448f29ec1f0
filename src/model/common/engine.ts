/**
 * The way of documents through a device, which both architectures share. A document is cut into pieces, and the
 * pieces of all documents in progress form batches. Batches are encoded side by side, and finished in order.
 */
import type { Document } from "../../core/document.js";
import { watchers } from "../../core/watcher.js";
import { paddedSize, type Window } from "../encoders/encoder.js";
import { Batcher } from "./batcher.js";
import type { Member } from "./predictor.js";

export interface Piece {
  windows: Window[];
  /** Pieces that need different graphs differ in this, and never share a batch. */
  kind?: unknown;
}

/** `turn` settles when every earlier batch is done: what depends on a document's earlier pieces waits for it. */
export type RunBatch<P> = (batch: P[], turn: Promise<unknown>) => Promise<void>;

export class Engine<P extends Piece> {
  readonly #batcher: Batcher<P>;
  /** The subwords that one document may have waiting. More would only hold up other callers. */
  readonly #ahead: { pieces: number; subwords: number };

  constructor({ budget, lanes }: Pick<Member, "budget" | "lanes">, run: RunBatch<P>) {
    let latest: Promise<unknown> = Promise.resolve();
    const slots = lanes + 1;
    this.#ahead = { pieces: slots, subwords: (slots + 1) * budget };
    const fits = (batch: P[], piece: P) =>
      piece.kind === batch[0].kind && paddedSize([...batch, piece].flatMap(({ windows }) => windows)) <= budget;
    this.#batcher = new Batcher<P>({
      slots,
      fits: budget ? fits : undefined,
      run(batch) {
        const done = run(batch, latest);
        latest = Promise.allSettled([latest, done]).then(() => {});
        return done;
      },
    });
  }

  /** Runs a document's `count` pieces, making each only when it is nearly due. It ends only once none is at work. */
  async run(document: Document, count: number, pieceAt: (index: number) => P, signal?: AbortSignal): Promise<void> {
    const pending: { done: Promise<void>; size: number }[] = [];
    let [finished, subwords] = [0, 0];
    const finishFirst = async () => {
      await pending[0].done;
      subwords -= pending.shift()?.size ?? 0;
      watchers.get(document)?.progress(++finished / count);
    };
    try {
      for (let index = 0; index < count; index++) {
        const piece = pieceAt(index);
        const [done, size] = [this.#batcher.submit(piece, signal), paddedSize(piece.windows)];
        done.catch(() => {}); // it is awaited in its turn
        pending.push({ done, size });
        subwords += size;
        while (pending.length > this.#ahead.pieces && subwords > this.#ahead.subwords) await finishFirst();
      }
      while (pending.length > 0) await finishFirst();
    } finally {
      await Promise.allSettled(pending.map(({ done }) => done));
    }
  }
}
