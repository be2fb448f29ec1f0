/** The loss of a linear-chain CRF (Straka 2023, section 5.2), by the forward-backward algorithm. */
import type * as TF from "@tensorflow/tfjs-core";
import type { TensorFlow } from "../../model/backends/tfjs/parameters.js";
import { argmax } from "../../model/common/numbers.js";
import type { Dense } from "../../model/nn/weights.js";
import { lossOf } from "../losses.js";

/** The right tags of one sentence, whose first word has this row of the scores. */
export interface TagChain {
  row: number;
  tags: number[];
}

/**
 * The sentences' negative log-likelihood, times `weight`, for each of their words.
 * @param scores [words, tags]
 * @param transitions [previous, next]
 */
export function crfLoss(
  tf: TensorFlow,
  scores: Dense,
  transitions: Dense,
  chains: TagChain[],
  weight: number,
): TF.Tensor {
  const [count] = transitions.shape;
  const [byScore, byTransition] = [scores, transitions].map(({ data }) => new Float32Array(data.length));
  const moves = exponentials(transitions.data);
  let loss = 0;

  for (const { row, tags } of chains) {
    const rows = tags.map((_, word) =>
      exponentials(scores.data.subarray((row + word) * count, (row + word + 1) * count)),
    );
    // Each word's forward weights are scaled to a sum of 1, and the backward ones by the same factors.
    const [forward, sums]: [Float64Array[], number[]] = [[], []];
    rows.forEach(({ values, top }, word) => {
      const arrivals = new Float64Array(count).fill(word ? 0 : 1);
      for (let from = 0; word && from < count; from++) {
        const before = forward[word - 1][from];
        for (let to = 0; to < count; to++) arrivals[to] += before * moves.values[from * count + to];
      }
      const weights = arrivals.map((arrival, tag) => arrival * values[tag]);
      sums.push(weights.reduce((sum, one) => sum + one));
      forward.push(weights.map((one) => one / sums[word]));
      loss += Math.log(sums[word]) + top - scores.data[(row + word) * count + tags[word]];
      if (word) loss += moves.top - transitions.data[tags[word - 1] * count + tags[word]];
    });

    let backward = new Float64Array(count).fill(1);
    for (let word = tags.length - 1; word >= 0; word--) {
      for (let tag = 0; tag < count; tag++)
        byScore[(row + word) * count + tag] = forward[word][tag] * backward[tag] - Number(tag === tags[word]);
      if (!word) break;
      const onward = backward.map((rest, tag) => (rest * rows[word].values[tag]) / sums[word]);
      backward = new Float64Array(count);
      for (let from = 0; from < count; from++) {
        for (let to = 0, at = from * count; to < count; to++, at++) {
          const rest = moves.values[at] * onward[to];
          backward[from] += rest;
          byTransition[at] += forward[word - 1][from] * rest;
        }
      }
      byTransition[tags[word - 1] * count + tags[word]]--;
    }
  }

  const factor = weight / chains.reduce((words, { tags }) => words + tags.length, 0);
  const scaled = (gradient: Float32Array) => gradient.map((slope) => slope * factor);
  return tf.add(lossOf(tf, scores, loss * factor, scaled(byScore)), lossOf(tf, transitions, 0, scaled(byTransition)));
}

/** Divided by the greatest, whose logarithm is `top`. */
function exponentials(logits: Float32Array): { values: Float64Array; top: number } {
  const top = logits[argmax(logits)];
  return { values: Float64Array.from(logits, (logit) => Math.exp(logit - top)), top };
}
