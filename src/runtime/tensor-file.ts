import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { UdcorefError } from "../core/errors.js";
import { type NumberType, sizeOf, toFloat32, WIDTHS } from "./numbers.js";

/** A tensor that lies in a file in row-major order. */
export interface Stored {
  dtype: NumberType;
  shape: number[];
  position: number;
}

/** A file stays open while its weights live, so replacing it on disk cannot mix two models. */
const descriptors = new FinalizationRegistry<number>(closeSync);

export function damaged(file: string, cause: string): UdcorefError {
  return new UdcorefError(`${cause}. Copy or download the file again.`, { file });
}

/** Reads numbers from anywhere in a file, as float32. */
export class TensorFile {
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

  bytes(position: number, length: number): Buffer {
    if (position + length > this.size) throw damaged(this.file, "the file is cut short");
    return this.#fill(Buffer.alloc(length), position);
  }

  read({ dtype, shape, position }: Stored): Float32Array {
    return toFloat32(this.bytes(position, sizeOf(shape) * WIDTHS[dtype]).buffer, dtype);
  }

  rows({ dtype, shape, position }: Stored, ids: Int32Array): Float32Array {
    const length = sizeOf(shape.slice(1)) * WIDTHS[dtype];
    const raw = Buffer.alloc(ids.length * length);
    // Consecutive rows, such as positions, take one read.
    for (let from = 0, to = 1; from < ids.length; from = to++) {
      while (ids[to] === ids[to - 1] + 1) to++;
      if (ids[from] < 0 || ids[to - 1] >= shape[0])
        throw new UdcorefError(
          `a table of ${shape[0]} rows is asked for row ${ids[to - 1]}. Do the weights and the tokenizer belong together?`,
          { file: this.file },
        );
      this.#fill(raw.subarray(from * length, to * length), position + ids[from] * length);
    }
    return toFloat32(raw.buffer, dtype);
  }

  #fill(target: Buffer, position: number): Buffer {
    for (let done = 0; done < target.length; ) {
      const count = readSync(this.#descriptor, target, done, Math.min(target.length - done, 2 ** 30), position + done);
      if (count === 0) throw damaged(this.file, "the file is cut short");
      done += count;
    }
    return target;
  }
}
