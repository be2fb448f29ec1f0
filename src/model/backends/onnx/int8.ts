import { transposeInto } from "../../nn/numbers.js";
import type { Dense } from "../../nn/weights.js";

// A Transformer keeps huge values in a few dimensions and a few tokens. Rounded on one scale they leave nothing of
// the rest: XLM-R's states come out 40% wrong. Three changes that cancel exactly, and need no sample text, mend it:
//   1. each input dimension takes over the size of its column of weights (as in SmoothQuant, Xiao et al. 2023);
//   2. a Hadamard rotation spreads what still stands out over a block of dimensions (QuaRot, Ashkboos et al. 2024);
//   3. each token is rounded on a scale of its own.
// The graph does these to the input; this file does their inverse to the weights.
//
// Any change to this rounding flips close decisions of stored models, and moves a dev set's score by up to 0.4.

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
  rotate(matrix);
  return matrix;
}

const block = new Float64Array(BLOCK);

/** The fast Walsh-Hadamard transform of each block, in place: two rounds of four numbers at a time, and one of two. */
function rotate(values: Float32Array): void {
  const [norm, half] = [BLOCK ** -0.5, BLOCK / 2];
  for (let start = 0; start < values.length; start += BLOCK) {
    for (let i = 0; i < BLOCK; i++) block[i] = values[start + i];
    for (let i = 0; i < BLOCK; i += 4) mixFour(i, 1);
    for (let i = 0; i < 8; i++) mixFour((i >> 2) * half + (i & 3), 4);
    for (let i = 0; i < half; i++) {
      values[start + i] = (block[i] + block[i + half]) * norm;
      values[start + i + half] = (block[i] - block[i + half]) * norm;
    }
  }
}

function mixFour(at: number, step: number): void {
  const a = block[at];
  const b = block[at + step];
  const c = block[at + 2 * step];
  const d = block[at + 3 * step];
  block[at] = a + b + (c + d);
  block[at + step] = a - b + (c - d);
  block[at + 2 * step] = a + b - (c + d);
  block[at + 3 * step] = a - b - (c - d);
}

export interface Quantized {
  /** For the input: [inputs]. */
  gains: Float32Array;
  /** [inputs, outputs] */
  levels: Int8Array;
  /** [outputs] */
  scales: Float32Array;
}

/**
 * Unless `evensOut`, step 1 is left out, and every gain is 1.
 * A first start waits for this, so it goes a row at a time, through small functions that V8 compiles early.
 */
export function quantizeLinear({ data, shape: [outputs, inputs] }: Dense, evensOut = true): Quantized {
  const rowAt = (output: number) => data.subarray(output * inputs, (output + 1) * inputs);
  const squares = new Float64Array(inputs);
  if (evensOut) for (let output = 0; output < outputs; output++) addSquares(squares, rowAt(output));
  const mean = squares.reduce((sum, square) => sum + square) / inputs || 1;
  const gains = new Float32Array(squares.map((square) => (evensOut ? Math.sqrt(square / mean + 0.01) : 1))); // never 0

  const [row, levels, scales] = [new Float32Array(inputs), new Int8Array(data.length), new Float32Array(outputs)];
  for (let output = 0; output < outputs; output++) {
    row.set(rowAt(output));
    if (evensOut) divide(row, gains);
    rotate(row);
    scales[output] = largestOf(row) / LIMIT || 1;
    round(row, 1 / scales[output], levels, output * inputs);
  }
  return { gains, levels: transposeInto(new Int8Array(data.length), levels, outputs), scales };
}

function addSquares(sums: Float64Array, row: Float32Array): void {
  for (let i = 0; i < row.length; i++) sums[i] += row[i] * row[i];
}

function divide(row: Float32Array, divisors: Float32Array): void {
  for (let i = 0; i < row.length; i++) row[i] /= divisors[i];
}

function largestOf(row: Float32Array): number {
  let largest = 0;
  for (let i = 0; i < row.length; i++) if (Math.abs(row[i]) > largest) largest = Math.abs(row[i]);
  return largest;
}

function round(row: Float32Array, factor: number, levels: Int8Array, start: number): void {
  for (let i = 0; i < row.length; i++) levels[start + i] = Math.floor(row[i] * factor + 0.5);
}
