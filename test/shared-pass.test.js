import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { Gradients } from "../dist/src/model/backends/tfjs/gradients.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";
import { weightsOf } from "../dist/src/model/nn/weights.js";
import { openEncoder } from "../dist/src/model/store/encoders.js";
import { TrainableModel } from "../dist/src/training/model.js";
import { tinyEncoder } from "./support/encoders.js";

const { tf } = await loadTensorFlow({ ...silent, threads: 1 });

function exampleOf(length, picks) {
  const ids = Array.from({ length }, (_, at) => 4 + ((at * length) % 9));
  return { windows: [{ ids, picks }], loss: (_, { tensor }) => ({ cubes: tf.sum(tf.mul(tensor, tf.square(tensor))) }) };
}

async function tuned(t) {
  const encoder = await openEncoder({ kind: "pretrained", id: await tinyEncoder(t.testdir(), "xlm-roberta") }, silent);
  const model = new TrainableModel({ tf, encoder, weights: weightsOf(new Map()), settings: { seed: 1, tune: "all" } });
  t.teardown(() => model.dispose());
  return model;
}

t.test(
  "examples that share a pass through the encoder have the losses and gradients that they have apart",
  async (t) => {
    const model = await tuned(t);
    const examples = [exampleOf(12, [1, 5, 7]), exampleOf(11, [2, 9])];
    const [together, apart] = [new Gradients(model.parameters), new Gradients(model.parameters)];
    const terms = together.add(await model.lossesOf(examples));
    for (const [at, example] of examples.entries()) {
      const [{ cubes }] = apart.add(await model.lossesOf([example]));
      t.ok(Math.abs(terms[at].cubes - cubes) < 1e-3, `the loss of example ${at}`);
    }
    t.strictSame([...together.dense.keys()].sort(), [...apart.dense.keys()].sort());
    const errors = [...apart.dense].map(([name, one]) => tf.max(tf.abs(tf.sub(one, together.dense.get(name)))));
    t.ok(tf.max(tf.stack(errors)).dataSync()[0] < 1e-4 * apart.norm(() => true), "every gradient");
  },
);

t.test("a pass takes only windows of about one length, and only so many subwords", async (t) => {
  const model = await tuned(t);
  const fits = (...lengths) =>
    model.fitsWith(
      lengths.slice(1).map((length) => exampleOf(length, [])),
      exampleOf(lengths[0], []),
    );
  t.strictSame([fits(256, 250, 256, 256), fits(256, 100)], [true, false]);
  t.strictSame([fits(512, 512, 512, 512), fits(512, 512, 512, 512, 512)], [true, false]);
});
