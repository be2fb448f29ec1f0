import type { Dense } from "../runtime/weights.js";
import type { OptimizerFactory, Step } from "./optimizer.js";

const BETA1 = 0.9;
const ZERO = { fill: 0 };

/**
 * AdamW, and on tables lazy Adam: a row that was not looked up keeps its value and its moments.
 * The moments are kept without their factors `1 - beta`, which saves two passes over every weight.
 */
export const adam: OptimizerFactory = (parameters, moments, { beta2, epsilon }) => {
  const { tf } = parameters;

  /** The update is `size * m / (sqrt(v) + floor)`. */
  function corrected({ count, rate }: Step) {
    const root = Math.sqrt((1 - beta2) / (1 - beta2 ** count));
    return { size: (rate * (1 - BETA1)) / (1 - BETA1 ** count) / root, floor: epsilon / root };
  }

  return {
    dense(name, gradient, step) {
      const { size, floor } = corrected(step);
      const weight = parameters.tensor(name, gradient.shape, ZERO);
      tf.tidy(() => {
        const g = step.scale === 1 ? gradient : tf.mul(gradient, step.scale);
        const m = tf.add(tf.mul(moments.tensor(`${name}/m`, g.shape, ZERO), BETA1), g);
        const v = tf.add(tf.mul(moments.tensor(`${name}/v`, g.shape, ZERO), beta2), tf.square(g));
        const decayed = step.decay ? tf.mul(weight, 1 - step.rate * step.decay) : weight;
        parameters.assign(name, tf.sub(decayed, tf.mul(tf.div(m, tf.add(tf.sqrt(v), floor)), size)));
        moments.assign(`${name}/m`, m);
        moments.assign(`${name}/v`, v);
      });
    },

    sparse(name, rows, step) {
      const { size, floor } = corrected(step);
      const { data, shape } = parameters.tables.get(name) as Dense;
      const [m, v] = ["m", "v"].map((moment) => moments.table(`${name}/${moment}`, shape, ZERO).data);
      const kept = 1 - step.rate * step.decay;
      for (const [row, gradient] of rows) {
        for (let i = 0, at = row * gradient.length; i < gradient.length; i++, at++) {
          const g = gradient[i] * step.scale;
          m[at] = BETA1 * m[at] + g;
          v[at] = beta2 * v[at] + g * g;
          data[at] = kept * data[at] - (size * m[at]) / (Math.sqrt(v[at]) + floor);
        }
      }
    },
  };
};
