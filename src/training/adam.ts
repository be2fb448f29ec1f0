import type * as TF from "@tensorflow/tfjs-core";
import type { Dense } from "../model/nn/weights.js";
import type { OptimizerFactory, OptimizerStep } from "./optimizer.js";

const BETA1 = 0.9;
const ZERO = { fill: 0 };

/**
 * AdamW, and on tables lazy Adam: a row that was not looked up keeps its value and its moments.
 * The moments are kept without their factors `1 - beta`, which saves two passes over every weight.
 */
export const adam: OptimizerFactory = (parameters, moments, { beta2, epsilon, native }) => {
  const { tf } = parameters;

  /** The new weight is `kept * weight - size * m / (sqrt(v) + floor)`. */
  function constants({ count, rate, decay }: OptimizerStep) {
    const root = Math.sqrt((1 - beta2) / (1 - beta2 ** count));
    return { kept: 1 - rate * decay, size: (rate * (1 - BETA1)) / (1 - BETA1 ** count) / root, floor: epsilon / root };
  }

  /** In plain JavaScript, this one loop is far faster than a pass for each operation. */
  function inPlace(
    name: string,
    { data, shape }: Dense,
    rows: Iterable<[number, Float32Array]>,
    step: OptimizerStep,
  ): void {
    const [m, v] = ["m", "v"].map((moment) => moments.table(`${name}/${moment}`, shape, ZERO).data);
    const { kept, size, floor } = constants(step);
    for (const [row, gradient] of rows) {
      updateRun(data, m, v, gradient, row * gradient.length, step.scale, beta2, kept, size, floor);
    }
  }

  /** The native library is faster than that loop, and its tensors need not be copied out and back. */
  function byOperations(name: string, weight: TF.Tensor, gradient: TF.Tensor, step: OptimizerStep): TF.Tensor {
    const { kept, size, floor } = constants(step);
    const g = tf.mul(gradient, step.scale);
    const m = tf.add(tf.mul(moments.tensor(`${name}/m`, g.shape, ZERO), BETA1), g);
    const v = tf.add(tf.mul(moments.tensor(`${name}/v`, g.shape, ZERO), beta2), tf.square(g));
    moments.assign(`${name}/m`, m);
    moments.assign(`${name}/v`, v);
    return tf.sub(kept === 1 ? weight : tf.mul(weight, kept), tf.mul(tf.div(m, tf.add(tf.sqrt(v), floor)), size));
  }

  return {
    dense(name, gradient, step) {
      const weight = parameters.tensor(name, gradient.shape, ZERO);
      const updated = () => byOperations(name, weight, gradient, step);
      if (native) return parameters.assign(name, tf.tidy(updated));
      const data = weight.dataSync() as Float32Array;
      inPlace(name, { data, shape: weight.shape }, [[0, gradient.dataSync() as Float32Array]], step);
      parameters.assign(name, tf.tensor(data, weight.shape));
    },
    sparse: (name, rows, step) => inPlace(name, parameters.tables.get(name) as Dense, rows, step),
  };
};

/** Everything comes as an argument, so that the compiler keeps it in registers. */
function updateRun(
  weight: Float32Array,
  m: Float32Array,
  v: Float32Array,
  gradient: Float32Array,
  start: number,
  scale: number,
  beta2: number,
  kept: number,
  size: number,
  floor: number,
): void {
  for (let i = 0, at = start; i < gradient.length; i++, at++) {
    const g = gradient[i] * scale;
    // The constant keeps moments without a gradient from fading into denormal numbers, which are slow.
    const first = BETA1 * m[at] + g + 1e-30;
    const second = beta2 * v[at] + g * g + 1e-30;
    m[at] = first;
    v[at] = second;
    weight[at] = kept * weight[at] - (size * first) / (Math.sqrt(second) + floor);
  }
}
