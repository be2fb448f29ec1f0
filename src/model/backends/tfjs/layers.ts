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

/** `softmax(scores)`, thinned by a dropout mask, times `values`: [batch, heads, length, size]. */
export function attend(tf: TensorFlow, scores: TF.Tensor, values: TF.Tensor, mask?: TF.Tensor): TF.Tensor {
  return tf.customGrad((_scores, _values, save) => {
    const weights = softmax(tf, scores);
    const kept = mask ? tf.mul(weights, mask) : weights;
    const value = product(tf, kept, values);
    (save as TF.GradSaveFunc)([weights, kept, values, value]);
    return {
      value,
      gradFunc(dy: TF.Tensor, [weights, kept, values, y]: TF.Tensor[]) {
        // The softmax's sum over each row equals this one over the far shorter outputs (Dao et al. 2022, appendix B).
        const expected = tf.sum(tf.mul(dy, y), -1, true);
        const byScore = tf.sub(tf.mul(kept, product(tf, dy, values, false, true)), tf.mul(weights, expected));
        return [byScore, product(tf, kept, dy, true)];
      },
    };
  })(scores, values);
}

/** `a` times the transpose of `b`, over the last two axes. */
export function dotProducts(tf: TensorFlow, a: TF.Tensor, b: TF.Tensor): TF.Tensor {
  return tf.customGrad((_a, _b, save) => {
    (save as TF.GradSaveFunc)([a, b]);
    return {
      value: product(tf, a, b, false, true),
      gradFunc: (dy: TF.Tensor, [a, b]: TF.Tensor[]) => [product(tf, dy, b), product(tf, dy, a, true)],
    };
  })(a, b);
}

export function gelu(tf: TensorFlow, x: TF.Tensor): TF.Tensor {
  return differentiable(
    tf,
    x,
    () => {
      const below = tf.add(tf.mul(tf.erf(tf.mul(x, Math.SQRT1_2)), 0.5), 0.5); // the normal distribution's share below x
      return [tf.mul(x, below), x, below];
    },
    (dy, [x, below]) => {
      const density = tf.exp(tf.sub(-Math.log(2 * Math.PI) / 2, tf.mul(tf.square(x), 0.5)));
      return tf.mul(dy, tf.add(below, tf.mul(x, density)));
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
