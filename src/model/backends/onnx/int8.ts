import { quantizeRows, transposeInto } from "../../nn/numbers.js";
import type { Dense } from "../../nn/weights.js";

// A Transformer keeps huge values in a few dimensions and a few tokens. Rounded on one scale they leave nothing of
// the rest: XLM-R's states come out 40% wrong. Three changes that cancel exactly, and need no sample text, mend it:
//   1. each input dimension takes over the size of its column of weights (as in SmoothQuant, Xiao et al. 2023);
//   2. a Hadamard rotation spreads what still stands out over a block of dimensions (QuaRot, Ashkboos et al. 2024);
//   3. each token is rounded on a scale of its own.
// The graph does these to the input; this file does their inverse to the weights.

/**
 * Without VNNI, x86 adds two products of a byte and a weight in 16 bits, and saturates.
 * Weights within 64 cannot overflow them (2 x 255 x 64 < 2^15), so every processor computes the same sums.
 */
const LIMIT = 64;

export const BLOCK = 32;

/** The rotation of one block: symmetric, and its own inverse. */
export function hadamard(): Float32Array {
  const matrix = new Float32Array(BLOCK * BLOCK);
  for (let i = 0; i < BLOCK; i++) matrix[i * BLOCK + i] = 1;
  return rotate(matrix);
}

/** The fast Walsh-Hadamard transform of each block, in place. */
function rotate(values: Float32Array): Float32Array {
  const norm = BLOCK ** -0.5;
  const block = new Float64Array(BLOCK);
  for (let start = 0; start < values.length; start += BLOCK) {
    for (let i = 0; i < BLOCK; i++) block[i] = values[start + i];
    for (let step = 1; step < BLOCK; step *= 2)
      for (let i = 0; i < BLOCK; i = (i + step + 1) & ~step) {
        const other = block[i + step];
        block[i + step] = block[i] - other;
        block[i] += other;
      }
    for (let i = 0; i < BLOCK; i++) values[start + i] = block[i] * norm;
  }
  return values;
}

export interface Quantized {
  /** For the input: [inputs]. */
  gains: Float32Array;
  /** [inputs, outputs] */
  levels: Int8Array;
  /** [outputs] */
  scales: Float32Array;
}

/** Unless `evensOut`, step 1 is left out, and every gain is 1. */
export function quantizeLinear({ data, shape }: Dense, evensOut = true): Quantized {
  const [outputs, inputs] = shape;
  const squares = new Float64Array(inputs);
  for (let row = 0; row < data.length; row += inputs)
    for (let i = 0; i < inputs; i++) squares[i] += data[row + i] * data[row + i];
  const mean = squares.reduce((sum, square) => sum + square) / inputs || 1;
  const gains = Float32Array.from(squares, (square) => (evensOut ? Math.sqrt(square / mean + 0.01) : 1)); // never 0
  const even = new Float32Array(data.length);
  for (let row = 0; row < data.length; row += inputs)
    for (let i = 0; i < inputs; i++) even[row + i] = data[row + i] / gains[i];
  const { levels, scales } = quantizeRows({ data: rotate(even), shape }, LIMIT);
  return { gains, levels: transposeInto(new Int8Array(data.length), levels, outputs), scales };
}
