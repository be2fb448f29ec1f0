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
const NORM = BLOCK ** -0.5;

/** The rotation of one block: symmetric, and its own inverse. */
export function hadamard(): Float32Array {
  const matrix = new Float32Array(BLOCK * BLOCK);
  for (let i = 0; i < BLOCK; i++) matrix[i * BLOCK + i] = 1;
  rotate(matrix);
  return matrix;
}

/** The fast Walsh-Hadamard transform of each block, in place: a round of four numbers at a time, and one of eight. */
function rotate(values: Float32Array, block = new Float64Array(BLOCK)): void {
  for (let start = 0; start < values.length; start += BLOCK) {
    for (let i = 0; i < BLOCK; i += 4) mixFour(values, start + i, block, i);
    for (let i = 0; i < 4; i++) mixEight(block, i, values, start + i);
  }
}

function mixFour(source: Float32Array, from: number, target: Float64Array, to: number): void {
  const a = source[from];
  const b = source[from + 1];
  const c = source[from + 2];
  const d = source[from + 3];
  target[to] = a + b + (c + d);
  target[to + 1] = a - b + (c - d);
  target[to + 2] = a + b - (c + d);
  target[to + 3] = a - b - (c - d);
}

/** Of every fourth number. */
function mixEight(source: Float64Array, from: number, target: Float32Array, to: number): void {
  for (let half = 0, sign = 1; half < 8; half += 4, sign = -1) {
    const a = source[from] + sign * source[from + 4];
    const b = source[from + 8] + sign * source[from + 12];
    const c = source[from + 16] + sign * source[from + 20];
    const d = source[from + 24] + sign * source[from + 28];
    target[to + half] = (a + b + (c + d)) * NORM;
    target[to + half + 8] = (a - b + (c - d)) * NORM;
    target[to + half + 16] = (a + b - (c + d)) * NORM;
    target[to + half + 24] = (a - b - (c - d)) * NORM;
  }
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
  const block = new Float64Array(BLOCK);
  for (let output = 0; output < outputs; output++) {
    row.set(rowAt(output));
    if (evensOut) divide(row, gains);
    rotate(row, block);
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
