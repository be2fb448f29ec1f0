import { sizeOf } from "../nn/numbers.js";
import type { Feeds } from "../nn/ops.js";
import { type Dense, stack } from "../nn/weights.js";

/** Added to a score, rules it out. Finite, so that gradients stay finite. */
export const IMPOSSIBLE = -1e9;

export function indices(values: ArrayLike<number>, shape = [values.length]): Dense<Int32Array> {
  return { data: values instanceof Int32Array ? values : new Int32Array(values), shape };
}

/** The place of the first greatest among `count` values, counted from `start`. */
export function argmax(values: ArrayLike<number>, start = 0, count = values.length): number {
  let best = 0;
  for (let i = 1; i < count; i++) if (values[start + i] > values[start + best]) best = i;
  return best;
}

/** The mean of the members' softmax over the last axis: an ensemble's distribution, or one model's. */
export function meanSoftmax(members: Dense[]): Float32Array {
  const width = members[0].shape[members[0].shape.length - 1];
  const mean = new Float32Array(members[0].data.length);
  const row = new Float64Array(width);
  for (const { data } of members) {
    for (let start = 0; start < data.length; start += width) {
      const top = data[start + argmax(data, start, width)];
      let sum = 0;
      for (let i = 0; i < width; i++) {
        row[i] = data[start + i] - top < -80 ? 0 : Math.exp(data[start + i] - top);
        sum += row[i];
      }
      for (let i = 0; i < width; i++) mean[start + i] += row[i] / sum / members.length;
    }
  }
  return mean;
}

/** Log-probabilities of the members' mean, up to a constant for each row. */
export function meanScores(members: Dense[]): Float32Array {
  return members.length === 1 ? members[0].data.slice() : meanSoftmax(members).map((p) => Math.log(p + 1e-35));
}

/** The feeds of several passages as those of one batch, in which they follow one another. */
export function joinFeeds(all: Feeds[]): Feeds {
  return Object.fromEntries(Object.keys(all[0]).map((name) => [name, stack(all.map((feeds) => feeds[name]))]));
}

/** Rows of an array, which share its memory. */
export function rowsOf({ data, shape: [, ...rest] }: Dense, first: number, count: number): Dense {
  const width = sizeOf(rest);
  return { data: data.subarray(first * width, (first + count) * width), shape: [count, ...rest] };
}

/** A matrix of the rows, where one that is left out is all zeros. */
export function stackRows(rows: (Float32Array | undefined)[], width = rows[0]?.length ?? 0): Dense {
  const data = new Float32Array(rows.length * width);
  for (let i = 0; i < rows.length; i++) if (rows[i]) data.set(rows[i] as Float32Array, i * width);
  return { data, shape: [rows.length, width] };
}
