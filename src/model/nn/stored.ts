/** Tensors as they lie among the bytes of a file. */
import { UdcorefError } from "../../core/errors.js";
import { type NumberType, sizeOf, toFloat32, WIDTHS } from "./numbers.js";

/** A file's bytes, on disk or in memory. */
export interface Bytes {
  /** What a message should call it. */
  readonly file: string;
  readonly size: number;
  /** Fills `target` from `position` on. */
  fill(target: Uint8Array, position: number): void;
}

/** A tensor in row-major order. */
export interface Stored {
  dtype: NumberType;
  shape: number[];
  position: number;
}

export function damaged(file: string, cause: string): UdcorefError {
  return new UdcorefError(`${cause}. Copy or download the file again.`, { file });
}

export function bytesInMemory(bytes: Uint8Array, file: string): Bytes {
  return {
    file,
    size: bytes.length,
    fill: (target, position) => target.set(bytes.subarray(position, position + target.length)),
  };
}

export function readBytes(source: Bytes, position: number, length: number): Uint8Array {
  if (position + length > source.size) throw damaged(source.file, "the file is cut short");
  const bytes = new Uint8Array(length);
  source.fill(bytes, position);
  return bytes;
}

export function readTensor(source: Bytes, { dtype, shape, position }: Stored): Float32Array {
  return toFloat32(readBytes(source, position, sizeOf(shape) * WIDTHS[dtype]).buffer, dtype);
}

export function readRows(source: Bytes, { dtype, shape, position }: Stored, ids: Int32Array): Float32Array {
  const length = sizeOf(shape.slice(1)) * WIDTHS[dtype];
  const raw = new Uint8Array(ids.length * length);
  // Consecutive rows, such as positions, take one read.
  for (let from = 0, to = 1; from < ids.length; from = to++) {
    while (ids[to] === ids[to - 1] + 1) to++;
    if (ids[from] < 0 || ids[to - 1] >= shape[0])
      throw new UdcorefError(
        `a table of ${shape[0]} rows is asked for row ${ids[to - 1]}. Do the weights and the tokenizer belong together?`,
        { file: source.file },
      );
    source.fill(raw.subarray(from * length, to * length), position + ids[from] * length);
  }
  return toFloat32(raw.buffer, dtype);
}
