import type { Dense } from "./weights.js";

export const sizeOf = (shape: readonly number[]) => shape.reduce((size, axis) => size * axis, 1);

/** The bytes of one number, for each type that we read. */
export const WIDTHS = { F32: 4, F16: 2, BF16: 2, I8: 1 } as const;
export type NumberType = keyof typeof WIDTHS;

let halves: Float32Array | undefined;

function halfValue(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  const sign = bits & 0x8000 ? -1 : 1;
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  return sign * (exponent ? 1024 + fraction : 2 * fraction) * 2 ** (exponent - 25);
}

export function toFloat32(buffer: ArrayBufferLike, type: NumberType): Float32Array {
  if (type === "F32") return new Float32Array(buffer);
  if (type === "I8") return new Float32Array(new Int8Array(buffer));
  const bits = new Uint16Array(buffer);
  const values = new Float32Array(bits.length);
  if (type === "BF16") {
    const wide = new Uint32Array(values.buffer);
    for (let i = 0; i < bits.length; i++) wide[i] = bits[i] << 16;
  } else {
    halves ??= Float32Array.from({ length: 65536 }, (_, half) => halfValue(half));
    for (let i = 0; i < bits.length; i++) values[i] = halves[bits[i]];
  }
  return values;
}

/** Rounds to the nearest float16, ties to even. What is too large becomes the largest one, never infinity. */
export function toFloat16(values: Float32Array): Uint16Array {
  const wide = new Uint32Array(values.buffer, values.byteOffset, values.length);
  const bits = new Uint16Array(values.length);
  for (let i = 0; i < values.length; i++) {
    const magnitude = wide[i] & 0x7fffffff;
    let half: number;
    if (magnitude > 0x7f800000) half = 0x7e00;
    else if (magnitude >= 0x38800000)
      half = Math.min((magnitude - 0x38000000 + 0xfff + ((magnitude >> 13) & 1)) >> 13, 0x7bff);
    else half = Math.fround(Math.abs(values[i]) * 2 ** 24 + 2 ** 23) - 2 ** 23; // subnormal: float32 does the rounding
    bits[i] = half | ((wide[i] >>> 16) & 0x8000);
  }
  return bits;
}

/** Rounds each row to whole multiples of its own scale, from `-limit` to `limit`. */
export function quantizeRows({ data, shape: [rows] }: Dense, limit: number) {
  const width = data.length / rows;
  const levels = new Int8Array(data.length);
  const scales = new Float32Array(rows);
  for (let row = 0, start = 0; row < rows; row++, start += width) {
    let largest = 0;
    for (let i = start; i < start + width; i++) largest = Math.max(largest, Math.abs(data[i]));
    scales[row] = largest / limit || 1;
    const inverse = 1 / scales[row];
    for (let i = start; i < start + width; i++) levels[i] = Math.floor(data[i] * inverse + 0.5);
  }
  return { levels, scales };
}

/** Transposes a matrix of `rows` rows into `target`, a tile at a time to stay in the processor's cache. */
export function transposeInto<T extends Float32Array | Int8Array>(target: T, source: T, rows: number): T {
  const columns = source.length / rows;
  for (let top = 0; top < rows; top += 32) {
    const bottom = Math.min(top + 32, rows);
    for (let column = 0; column < columns; column++)
      for (let row = top; row < bottom; row++) target[column * rows + row] = source[row * columns + column];
  }
  return target;
}

export function bytesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array {
  return new Uint8Array(buffer, byteOffset, byteLength);
}
