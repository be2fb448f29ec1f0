import t from "tap";
import { Random } from "../dist/src/core/random.js";
import { silent } from "../dist/src/core/reporter.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";
import { Parameters } from "../dist/src/model/backends/tfjs/parameters.js";
import { adafactor } from "../dist/src/training/adafactor.js";
import { adam } from "../dist/src/training/adam.js";
import { drawIndex, mixRatios } from "../dist/src/training/mixing.js";
import { rateAt, updater } from "../dist/src/training/updater.js";
import { distance, weightsFrom } from "./support/tensors.js";

const { tf } = await loadTensorFlow({ ...silent, threads: 1 });

/** The weights after the four steps below, in float64, by PyTorch's AdamW and SparseAdam and Transformers' Adafactor. */
const EXPECTED = {
  adam: {
    matrix: [0.247724, 0.506434, -0.459373, -0.201644, -0.604695, 0.443993],
    vector: [0.247724, 0.506434, -0.459373],
    table: [0.349677, 0.422772, -0.351087, -0.339151, -0.326822, 0.141831],
  },
  adafactor: {
    matrix: [0.453965, 0.3228, -0.26786, -0.415277, -0.410668, 0.231639],
    vector: [0.442494, 0.330562, -0.279108],
    table: [0.464065, 0.307818, -0.252155, -0.443345, -0.326822, 0.141831],
  },
};
const SHAPES = { matrix: [3, 2], vector: [3], table: [3, 2] };
const LOOKED_UP = [[0, 1], [0], [1], [0, 1]];

const store = (tensors = {}) => new Parameters(tf, weightsFrom(tensors), { trainable: () => true });

function fourSteps(factory, name, native) {
  const shape = SHAPES[name];
  const values = (valueAt) => Float32Array.from({ length: shape[0] * (shape[1] ?? 1) }, (_, i) => valueAt(i));
  const [parameters, moments] = [store({ [name]: { data: values((i) => Math.cos(i) / 2), shape } }), store()];
  const isTable = name === "table";
  if (isTable) parameters.table(name, shape);
  const optimizer = factory(parameters, moments, { beta2: 0.98, epsilon: isTable ? 1e-8 : 1e-3, native });
  for (let count = 1; count <= 4; count++) {
    const gradient = values((i) => Math.sin(3 * i + count) * count ** 2);
    const step = { count, rate: 0.1, decay: isTable ? 0 : 0.1, scale: 0.5 };
    const rows = new Map(LOOKED_UP[count - 1].map((row) => [row, gradient.subarray(2 * row, 2 * row + 2)]));
    if (isTable) optimizer.sparse(name, rows, step);
    else optimizer.dense(name, tf.tensor(gradient, shape), step);
  }
  return parameters.learned.read(name).data;
}

t.test("Adam's updates are PyTorch's, in one loop, in TensorFlow's operations, and lazily on a table", async (t) => {
  for (const name in SHAPES)
    for (const native of [false, true])
      t.ok(distance(fourSteps(adam, name, native), EXPECTED.adam[name]) < 2e-6, `${name}, native ${native}`);
});

t.test("Adafactor's updates are Transformers', and on a table those of its dense gradient", async (t) => {
  for (const name in SHAPES) t.ok(distance(fourSteps(adafactor, name), EXPECTED.adafactor[name]) < 2e-6, name);
});

t.test("an encoder's rate follows tune= unless it is given", async (t) => {
  const firstStep = (settings) => {
    const parameters = store();
    const all = { optimizer: "adam", beta2: 0.98, epsilon: 0, warmup: 0, encoder_weight_decay: 0, ...settings };
    const gradients = { dense: new Map([["encoder.bias", tf.tensor([-1])]]), sparse: new Map(), norm: () => 1 };
    updater(parameters, store(), all, false)(gradients, 1, 1, 0);
    return parameters.learned.read("encoder.bias").data[0];
  };
  const rates = [{ tune: "all" }, { tune: "top" }, { tune: "lora" }, { tune: "lora", encoder_learning_rate: 1e-3 }].map(
    firstStep,
  );
  t.ok(distance(rates, [2e-5, 5e-5, 3e-4, 1e-3]) < 1e-9);
});

t.test("the rate rises for the warm-up, and falls to 0 along a line or a cosine", async (t) => {
  const rates = (decay) => [0, 0.05, 0.1, 0.4, 0.55, 1].map((progress) => rateAt(progress, 0.1, decay));
  t.ok(distance(rates("linear"), [0, 0.5, 1, 2 / 3, 0.5, 0]) < 1e-12);
  t.ok(distance(rates("cosine"), [0, 0.5, 1, 0.75, 0.5, 0]) < 1e-12);
  t.equal(rateAt(0, 0, "linear"), 1);
});

t.test("each mix gives its ratios, and corpora are drawn by them", async (t) => {
  const expected = {
    uniform: [1, 1, 1],
    linear: [100, 400, 1600],
    sqrt: [10, 20, 40],
    log: [1, 5.5, 10],
    maximum: [100, 400, 500],
  };
  for (const mix in expected) t.ok(distance(mixRatios([100, 400, 1600], mix), expected[mix]) < 1e-12, mix);
  t.same(mixRatios([7, 7], "log"), [1, 1]);
  const [random, shares] = [new Random(1), [0, 0, 0]];
  for (let i = 0; i < 10_000; i++) shares[drawIndex(expected.maximum, random)] += 1e-4;
  t.ok(distance(shares, [0.1, 0.4, 0.5]) < 0.015);
});
