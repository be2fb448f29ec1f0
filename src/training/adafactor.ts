import type * as TF from "@tensorflow/tfjs-core";
import { halfSumOfSquares } from "../model/backends/tfjs/kernels.js";
import type { Dense } from "../model/nn/weights.js";
import type { OptimizerFactory, OptimizerStep } from "./optimizer.js";

const EPSILON1 = 1e-30;
const EPSILON2 = 1e-3;
const ZERO = { fill: 0 };

/** The share of the new gradient in the second moment. */
const novelty = ({ count }: OptimizerStep) => count ** -0.8;

/**
 * Adafactor (Shazeer and Stern 2018) without momentum. A matrix's second moment is kept as the means of its rows and
 * of its columns. An update's root mean square is clipped to 1, and then scaled by the rate and by the weight's own.
 */
export const adafactor: OptimizerFactory = (parameters, moments) => {
  const { tf } = parameters;
  const rms = (x: TF.Tensor) => Math.sqrt((2 * halfSumOfSquares(tf, x).dataSync()[0]) / x.size);

  function updated(name: string, gradient: TF.Tensor, step: OptimizerStep): TF.Tensor {
    // The gradient's scale goes into the factors, which saves a pass over a matrix.
    const average = (moment: string, sums: TF.Tensor) => {
      const earlier = moments.tensor(`${name}/${moment}`, sums.shape, ZERO);
      const share = novelty(step);
      const fresh = tf.add(tf.mul(sums, (share * step.scale ** 2 * sums.size) / gradient.size), share * EPSILON1);
      const mean = tf.add(tf.mul(earlier, 1 - share), fresh);
      moments.assign(`${name}/${moment}`, mean);
      return mean;
    };
    const scaled = (moment: TF.Tensor) => tf.mul(gradient, tf.mul(tf.rsqrt(moment), step.scale));
    const squares = tf.square(gradient);
    let update: TF.Tensor;
    if (gradient.rank < 2) update = scaled(average("v", squares));
    else {
      const [rows, columns] = [average("rows", tf.sum(squares, 1, true)), average("columns", tf.sum(squares, 0))];
      update = tf.mul(scaled(tf.div(rows, tf.mean(rows))), tf.rsqrt(columns));
    }
    const weight = parameters.tensor(name, gradient.shape, ZERO);
    const rate = Math.max(rms(weight), EPSILON2) * step.rate;
    const kept = step.decay ? tf.mul(weight, 1 - rate * step.decay) : weight;
    return tf.sub(kept, tf.mul(update, rate / Math.max(rms(update), 1)));
  }

  /** Each table's sum of squares, kept up to date so that no step has to read a whole table. */
  const norms = new WeakMap<Dense, number>();

  /** The same update as if the other rows had a gradient of 0, except that only these rows decay. */
  function sparse(name: string, gradients: ReadonlyMap<number, Float32Array>, step: OptimizerStep): void {
    const table = parameters.tables.get(name) as Dense;
    const { data, shape } = table;
    const [height, width] = shape;
    const share = novelty(step);
    const [rows, columns] = ["rows", "columns"].map((moment, axis) => {
      const means = moments.table(`${name}/${moment}`, [shape[axis]], ZERO).data;
      for (let i = 0; i < means.length; i++) means[i] = (1 - share) * means[i] + share * EPSILON1;
      return means;
    });
    for (const [row, gradient] of gradients) {
      for (let i = 0; i < width; i++) {
        const square = share * (gradient[i] * step.scale) ** 2;
        rows[row] += square / width;
        columns[i] += square / height;
      }
    }

    const mean = rows.reduce((sum, row) => sum + row, 0) / height;
    const byColumn = Float64Array.from(columns, (column) => step.scale / Math.sqrt(column));
    const updates = Array.from(gradients, ([row, gradient]) => {
      const [update, byRow] = [new Float32Array(width), Math.sqrt(mean / rows[row])];
      for (let i = 0; i < width; i++) update[i] = gradient[i] * byRow * byColumn[i];
      return { row, update };
    });
    const clip = Math.max(
      Math.sqrt(updates.reduce((sum, { update }) => sum + sumOfSquares(update), 0) / data.length),
      1,
    );
    let norm = norms.get(table) ?? sumOfSquares(data);
    const rate = Math.max(Math.sqrt(norm / data.length), EPSILON2) * step.rate;
    for (const { row, update } of updates) {
      const weights = data.subarray(row * width, (row + 1) * width);
      norm -= sumOfSquares(weights);
      for (let i = 0; i < width; i++) weights[i] -= rate * (step.decay * weights[i] + update[i] / clip);
      norm += sumOfSquares(weights);
    }
    norms.set(table, norm);
  }

  return {
    dense(name, gradient, step) {
      const weight = tf.tidy(() => updated(name, gradient, step));
      parameters.assign(name, weight);
    },
    sparse,
  };
};

function sumOfSquares(values: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum;
}
