import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { UdcorefError } from "../../core/errors.js";
import { writeAtomically } from "../../disk/atomic.js";
import { readSafetensors, type Safetensors, safetensorsBytes, type WriteOptions } from "../nn/safetensors.js";
import { type Bytes, damaged } from "../nn/stored.js";
import type { Weights } from "../nn/weights.js";

/** A file stays open while its weights live, so replacing it on disk cannot mix two models. */
const descriptors = new FinalizationRegistry<number>(closeSync);

/** Reads from anywhere in a file, so that a large one is never loaded whole. */
export class TensorFile implements Bytes {
  readonly size: number;
  readonly #descriptor: number;

  constructor(readonly file: string) {
    try {
      this.#descriptor = openSync(file, "r");
    } catch (error) {
      throw new UdcorefError(`cannot be read: ${(error as Error).message}`, { file }, { cause: error });
    }
    descriptors.register(this, this.#descriptor);
    const stats = fstatSync(this.#descriptor);
    if (!stats.isFile()) throw new UdcorefError("this is not a file.", { file });
    this.size = stats.size;
  }

  fill(target: Uint8Array, position: number): void {
    for (let done = 0; done < target.length; ) {
      const count = readSync(this.#descriptor, target, done, Math.min(target.length - done, 2 ** 30), position + done);
      if (count === 0) throw damaged(this.file, "the file is cut short");
      done += count;
    }
  }
}

export function openSafetensors(file: string): Safetensors {
  return readSafetensors(new TensorFile(file));
}

/** Replaces `file` only when all is written. */
export function writeSafetensors(file: string, weights: Weights, options?: WriteOptions): Promise<void> {
  return writeAtomically(file, (temporary) => writeFile(temporary, safetensorsBytes(weights, options)));
}
