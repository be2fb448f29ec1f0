/** Losses over a network's scores. They are small, so each is worked out in plain code, together with its gradient. */
import type * as TF from "@tensorflow/tfjs-core";
import { differentiable } from "../model/backends/tfjs/functions.js";
import type { Value } from "../model/backends/tfjs/ops.js";
import type { TensorFlow } from "../model/backends/tfjs/parameters.js";
import { IMPOSSIBLE, meanSoftmax } from "../model/common/numbers.js";
import type { Dense } from "../model/nn/weights.js";

/** Hands a loss and its gradient with respect to `scores`, a graph's output, to TensorFlow for the rest of backpropagation. */
export function lossOf(tf: TensorFlow, scores: Dense, value: number, gradient: Float32Array): TF.Tensor {
  return differentiable(
    tf,
    (scores as Value).tensor,
    () => [tf.scalar(value)],
    (dy) => tf.mul(tf.tensor(gradient, scores.shape), dy),
  );
}

export interface SoftmaxLoss {
  /** The right classes of a row. With none, the row does not count. */
  targets(row: number): readonly number[];
  /** `uniform`: each right class should get an equal share. `marginal`: together they should get everything. */
  kind?: "uniform" | "marginal";
  /** The share of the target that is spread over all possible classes. */
  smoothing?: number;
  weight?: number;
  reduction?: "mean" | "sum";
}

/** Cross-entropy over the last axis. A class that scores `IMPOSSIBLE` is no class. */
export function softmaxLoss(
  tf: TensorFlow,
  scores: Dense,
  { targets, kind = "uniform", smoothing = 0, weight = 1, reduction = "mean" }: SoftmaxLoss,
): TF.Tensor {
  const { data } = scores;
  const width = scores.shape[scores.shape.length - 1];
  const rows = Array.from({ length: data.length / width }, (_, row) => targets(row));
  const factor = weight / (reduction === "sum" ? 1 : Math.max(rows.filter((right) => right.length).length, 1));
  const gradient = meanSoftmax([scores]);
  let loss = 0;
  rows.forEach((right, row) => {
    const [logits, slope] = [data, gradient].map((all) => all.subarray(row * width, (row + 1) * width));
    if (!right.length) {
      slope.fill(0);
      return;
    }
    let [possible, sum, top] = [0, 0, 0];
    for (let i = 0; i < width; i++) {
      if (logits[i] > logits[top]) top = i;
      if (logits[i] < IMPOSSIBLE / 2) continue;
      possible++;
      sum += logits[i];
    }
    const normalizer = logits[top] - Math.log(slope[top]);
    const rightLogits = right.map((i) => logits[i]);
    const reward = kind === "marginal" ? logSumExp(rightLogits) : rightLogits.reduce((a, b) => a + b) / right.length;
    loss += normalizer - (1 - smoothing) * reward - (smoothing * sum) / possible;

    for (const i of right)
      slope[i] -= (1 - smoothing) * (kind === "marginal" ? Math.exp(logits[i] - reward) : 1 / right.length);
    for (let i = 0; i < width; i++)
      slope[i] = logits[i] < IMPOSSIBLE / 2 ? 0 : (slope[i] - smoothing / possible) * factor;
  });
  return lossOf(tf, scores, loss * factor, gradient);
}

/** The Kullback-Leibler divergence from the softmax of `wanted` to that of `scores`, as a mean over the rows. */
export function divergenceLoss(tf: TensorFlow, scores: Dense, wanted: Dense, weight: number): TF.Tensor {
  const [own, target] = [meanSoftmax([scores]), meanSoftmax([wanted])];
  const factor = weight / scores.shape[0];
  let loss = 0;
  for (let i = 0; i < own.length; i++) {
    if (target[i]) loss += target[i] * Math.log(target[i] / Math.max(own[i], 1e-35));
    own[i] = (own[i] - target[i]) * factor;
  }
  return lossOf(tf, scores, loss * factor, own);
}

/** Binary cross-entropy, summed over the scores that have a target. */
export function sigmoidLoss(tf: TensorFlow, scores: Dense, targets: [place: number, right: boolean][]): TF.Tensor {
  const gradient = new Float32Array(scores.data.length);
  let loss = 0;
  for (const [place, right] of targets) {
    const logit = scores.data[place];
    loss += Math.max(logit, 0) + Math.log1p(Math.exp(-Math.abs(logit))) - (right ? logit : 0);
    // A slope that has faded into denormal numbers would slow every product behind it.
    if (right || logit > -30) gradient[place] = 1 / (1 + Math.exp(-logit)) - Number(right);
  }
  return lossOf(tf, scores, loss, gradient);
}

function logSumExp(values: number[]): number {
  const top = Math.max(...values);
  return Number.isFinite(top) ? top + Math.log(values.reduce((sum, value) => sum + Math.exp(value - top), 0)) : top;
}
