import { transposeInto } from "../../nn/numbers.js";
import type { Dense } from "../../nn/weights.js";

// A Transformer keeps huge values in a few dimensions and a few tokens. Rounded on one scale they leave nothing of
// the rest: XLM-R's states come out 40% wrong. Three changes that cancel exactly, and need no sample text, mend it:
//   1. each input dimension takes over the size of its column of weights (as in SmoothQuant, Xiao et al. 2023);
//   2. a Hadamard rotation spreads what still stands out over a block of dimensions (QuaRot, Ashkboos et al. 2024);
//   3. each token is rounded on a scale of its own.
// The graph does these to the input; this file does their inverse to the weights.

/**
 * Without VNNI, x86 adds the products of two neighbouring bytes and weights in 16 bits, and saturates. That cannot
 * happen while each weight and each such pair's sum stays within this, and one more for rounding: 255 x 128 < 2^15.
 * So every processor computes the same sums.
 */
const LIMIT = 127;

/** A larger block rounds a tenth more finely, and takes twice as long to rotate. */
export const BLOCK = 16;

/** Which of the first two changes a layer's input gets. */
export interface Treatment {
  evensOut: boolean;
  rotates: boolean;
}

/** The rotation of one block: symmetric, and its own inverse. */
export function hadamard(): Float32Array {
  const matrix = new Float32Array(BLOCK * BLOCK);
  for (let i = 0; i < BLOCK; i++) matrix[i * BLOCK + i] = 1;
  rotate(matrix);
  return matrix;
}

/** The fast Walsh-Hadamard transform of each block, in place, as two rounds of four numbers at a time. */
function rotate(values: Float32Array): void {
  for (let start = 0; start < values.length; start += BLOCK) {
    for (let i = 0; i < 4; i++) mixFour(values, start + 4 * i, 1);
    for (let i = 0; i < 4; i++) mixFour(values, start + i, 4);
  }
}

function mixFour(values: Float32Array, at: number, step: number): void {
  const a = values[at];
  const b = values[at + step];
  const c = values[at + 2 * step];
  const d = values[at + 3 * step];
  values[at] = (a + b + (c + d)) * 0.5;
  values[at + step] = (a - b + (c - d)) * 0.5;
  values[at + 2 * step] = (a + b - (c + d)) * 0.5;
  values[at + 3 * step] = (a - b - (c - d)) * 0.5;
}

export interface Quantized {
  /** For the input: [inputs]. */
  gains: Float32Array;
  /** [inputs, outputs] */
  levels: Int8Array;
  /** [outputs] */
  scales: Float32Array;
}

/** A first start waits for this, so it goes a row at a time, through small functions that V8 compiles early. */
export function quantizeLinear({ data, shape: [outputs, inputs] }: Dense, { evensOut, rotates }: Treatment): Quantized {
  const rowAt = (output: number) => data.subarray(output * inputs, (output + 1) * inputs);
  const squares = new Float64Array(inputs);
  if (evensOut) for (let output = 0; output < outputs; output++) addSquares(squares, rowAt(output));
  const mean = squares.reduce((sum, square) => sum + square) / inputs || 1;
  const gains = new Float32Array(squares.map((square) => (evensOut ? Math.sqrt(square / mean + 0.01) : 1))); // never 0
  const inverses = gains.map((gain) => 1 / gain);

  const [row, levels, scales] = [new Float32Array(inputs), new Int8Array(data.length), new Float32Array(outputs)];
  for (let output = 0; output < outputs; output++) {
    row.set(rowAt(output));
    if (evensOut) multiply(row, inverses);
    if (rotates) rotate(row);
    scales[output] = reachOf(row) / LIMIT || 1;
    round(row, 1 / scales[output], levels, output * inputs);
  }
  return { gains, levels: transposeInto(new Int8Array(data.length), levels, outputs), scales };
}

function addSquares(sums: Float64Array, row: Float32Array): void {
  for (let i = 0; i < row.length; i++) sums[i] += row[i] * row[i];
}

function multiply(row: Float32Array, factors: Float32Array): void {
  for (let i = 0; i < row.length; i++) row[i] *= factors[i];
}

/** The largest size of a weight, or of a pair's sum. */
function reachOf(row: Float32Array): number {
  let reach = 0;
  for (let i = 0; i < row.length; i += 2) {
    if (Math.abs(row[i]) > reach) reach = Math.abs(row[i]);
    if (Math.abs(row[i + 1]) > reach) reach = Math.abs(row[i + 1]);
    if (Math.abs(row[i] + row[i + 1]) > reach) reach = Math.abs(row[i] + row[i + 1]);
  }
  return reach;
}

function round(row: Float32Array, factor: number, levels: Int8Array, start: number): void {
  // Cutting off a positive number's fraction is quicker than `Math.round`, and the byte drops the 256 again.
  for (let i = 0; i < row.length; i++) levels[start + i] = (row[i] * factor + 256.5) | 0;
}
