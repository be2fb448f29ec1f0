import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { attend, gelu, layerNorm, linear, masked } from "../dist/src/model/backends/tfjs/layers.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";

const { tf } = await loadTensorFlow({ ...silent, threads: 1 });
let seed = 0;
const normal = (shape) => tf.randomNormal(shape, 0, 1, "float32", ++seed);
const mask = tf.mul(tf.cast(tf.greater(normal([2, 2, 3, 3]), -0.5), "float32"), 1.5);

/** Each layer, the same by TensorFlow.js's own operations, and the shapes of its inputs. */
const LAYERS = {
  linear: [
    (x, weight, bias) => linear(tf, x, weight, bias),
    (x, weight, bias) => tf.reshape(tf.add(tf.matMul(tf.reshape(x, [6, 4]), weight, false, true), bias), [2, 3, 5]),
    [[2, 3, 4], [5, 4], [5]],
  ],
  attention: [
    (q, k, v) => attend(tf, [q, k, v], undefined, mask),
    (q, k, v) => tf.matMul(tf.mul(tf.softmax(tf.matMul(q, k, false, true)), mask), v),
    Array(3).fill([2, 2, 3, 4]),
  ],
  ...Object.fromEntries(
    [
      [2, 1, 1, 3],
      [1, 2, 3, 3],
      [2, 2, 3, 3],
    ].map((shape) => [
      `attention with a bias of [${shape}]`,
      [
        (q, k, v, bias) => attend(tf, [q, k, v], bias),
        (q, k, v, bias) => tf.matMul(tf.softmax(tf.add(tf.matMul(q, k, false, true), bias)), v),
        [...Array(3).fill([2, 2, 3, 4]), shape],
      ],
    ]),
  ),
  "layer norm": [
    (...inputs) => layerNorm(tf, inputs, 1e-5),
    (x, gain, shift) => {
      const { mean, variance } = tf.moments(x, -1, true);
      return tf.add(tf.mul(tf.div(tf.sub(x, mean), tf.sqrt(tf.add(variance, 1e-5))), gain), shift);
    },
    [[2, 3, 4], [4], [4]],
  ],
  gelu: [(x) => gelu(tf, x), (x) => tf.mul(tf.mul(x, 0.5), tf.add(tf.erf(tf.mul(x, Math.SQRT1_2)), 1)), [[3, 4]]],
  dropout: [(x) => masked(tf, x, mask), (x) => tf.mul(x, mask), [mask.shape]],
};

for (const [name, [fused, plain, shapes]] of Object.entries(LAYERS)) {
  t.test(`${name} has the value and the gradients that TensorFlow.js derives`, async (t) => {
    const inputs = shapes.map(normal);
    const dy = normal(plain(...inputs).shape);
    const [found, expected] = [fused, plain].map((layer) => [layer(...inputs), ...tf.grads(layer)(inputs, dy)]);
    for (const [at, tensor] of expected.entries()) {
      t.same(found[at].shape, tensor.shape);
      t.ok(tf.max(tf.abs(tf.sub(found[at], tensor))).dataSync()[0] < 1e-4);
    }
  });
}
