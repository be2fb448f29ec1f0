/** The layers in which an encoder spends its time, each as one operation with a gradient of few passes. */
import type * as TF from "@tensorflow/tfjs-core";
import { differentiable } from "./functions.js";
import { addToRows, product, softmax, sumOfRows } from "./kernels.js";
import type { TensorFlow } from "./parameters.js";

const LINEAR = "UdcorefLinear";

/** [..., inputs] -> [..., outputs], by a weight of [outputs, inputs]. */
export function linear(tf: TensorFlow, x: TF.Tensor, weight: TF.Tensor, bias?: TF.Tensor): TF.Tensor {
  if (!tf.getKernel(LINEAR, tf.getBackend())) registerLinear(tf);
  return tf.engine().runKernel(LINEAR, { x, weight, ...(bias && { bias }) });
}

/** A kernel, unlike a custom gradient, is asked only for the gradients in use, and most weights may be frozen. */
function registerLinear(tf: TensorFlow): void {
  const rowsOf = (x: TF.Tensor) => (x.rank === 2 ? x : tf.reshape(x, [-1, x.shape[x.rank - 1]]));
  const shapedAs = (x: TF.Tensor, rows: TF.Tensor) =>
    x.rank === 2 ? rows : tf.reshape(rows, [...x.shape.slice(0, -1), rows.shape[1] as number]);
  tf.registerKernel({
    kernelName: LINEAR,
    backendName: tf.getBackend(),
    kernelFunc: ({ inputs }) =>
      tf.tidy(() => {
        const { x, weight, bias } = inputs as Record<string, TF.Tensor>;
        const y = product(tf, rowsOf(x), weight, false, true);
        return shapedAs(x, bias ? addToRows(tf, y, bias) : y);
      }),
  });
  tf.registerGradient({
    kernelName: LINEAR,
    inputsToSave: ["x", "weight"],
    gradFunc(dy, [x, weight]) {
      const rows = rowsOf(dy as TF.Tensor);
      return {
        x: () => shapedAs(x, product(tf, rows, weight)),
        weight: () => product(tf, rows, rowsOf(x), true),
        bias: () => sumOfRows(tf, rows),
      };
    },
  });
}

/** `softmax(q k' + bias)`, thinned by a dropout mask, times `v`. All three are [batch, heads, length, size]. */
export function attend(tf: TensorFlow, [q, k, v]: TF.Tensor[], bias?: TF.Tensor, mask?: TF.Tensor): TF.Tensor {
  return differentiable(
    tf,
    bias ? [q, k, v, bias] : [q, k, v],
    () => {
      const scores = product(tf, q, k, false, true);
      const weights = softmax(tf, bias ? tf.add(scores, bias) : scores);
      const kept = mask ? tf.mul(weights, mask) : weights;
      const y = product(tf, kept, v);
      return [y, y, weights, kept, q, k, v];
    },
    (dy, [y, weights, kept, q, k, v]) => {
      // The softmax's sum over each row equals this one over the far shorter outputs (Dao et al. 2022, appendix B).
      const expected = tf.sum(tf.mul(dy, y), -1, true);
      const byScore = tf.sub(tf.mul(kept, product(tf, dy, v, false, true)), tf.mul(weights, expected));
      const gradients = [product(tf, byScore, k), product(tf, byScore, q, true), product(tf, kept, dy, true)];
      if (!bias) return gradients;
      const shared = bias.shape.flatMap((size, axis) => (size < byScore.shape[axis] ? axis : []));
      return [...gradients, shared.length > 0 ? tf.sum(byScore, shared, true) : byScore];
    },
  );
}

export function gelu(tf: TensorFlow, x: TF.Tensor): TF.Tensor {
  return differentiable(
    tf,
    x,
    () => {
      const z = tf.mul(x, Math.SQRT1_2);
      const below = tf.add(tf.mul(tf.erf(z), 0.5), 0.5); // the normal distribution's share below x
      return [tf.mul(x, below), z, below];
    },
    (dy, [z, below]) => {
      const slopeOfErf = tf.exp(tf.sub(-Math.log(Math.PI) / 2, tf.square(z))); // halved
      return tf.mul(dy, tf.add(below, tf.mul(z, slopeOfErf)));
    },
  );
}

/** Standardizes the last axis, and gives it a gain and a shift. */
export function layerNorm(tf: TensorFlow, [x, gain, shift]: TF.Tensor[], epsilon: number): TF.Tensor {
  const width = gain.size;
  return differentiable(
    tf,
    [x, gain, shift],
    () => {
      const rows = tf.reshape(x, [-1, width]);
      const deviations = tf.sub(rows, tf.mean(rows, -1, true));
      const factor = tf.rsqrt(tf.add(tf.mean(tf.square(deviations), -1, true), epsilon));
      const y = tf.mul(deviations, factor);
      return [tf.reshape(addToRows(tf, tf.mul(y, gain), shift), x.shape), y, factor, gain];
    },
    (given, [y, factor, gain]) => {
      const dy = tf.reshape(given, y.shape);
      const [both, shares] = [tf.mul(dy, y), tf.reshape(tf.div(gain, width), [width, 1])];
      const centered = tf.sub(tf.mul(dy, gain), product(tf, dy, shares));
      const byInput = tf.mul(tf.sub(centered, tf.mul(y, product(tf, both, shares))), factor);
      return [tf.reshape(byInput, x.shape), sumOfRows(tf, both), sumOfRows(tf, dy)];
    },
  );
}

/** Multiplies by a tensor of the same shape that has no gradient. */
export function masked(tf: TensorFlow, x: TF.Tensor, mask: TF.Tensor): TF.Tensor {
  return differentiable(
    tf,
    x,
    () => [tf.mul(x, mask), mask],
    (dy, [mask]) => tf.mul(dy, mask),
  );
}
