import t from "tap";
import { CorefTrain } from "../dist/blocks/CorefTrain.js";
import { Random } from "../dist/src/core/random.js";
import { silent } from "../dist/src/core/reporter.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { Gradients } from "../dist/src/model/backends/tfjs/gradients.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";
import { Parameters } from "../dist/src/model/backends/tfjs/parameters.js";
import { Memory } from "../dist/src/model/corpipe/memory.js";
import { openEncoder } from "../dist/src/model/store/encoders.js";
import { resolveOptions } from "../dist/src/pipeline/blocks/parameters.js";
import { addedTokens, prepare } from "../dist/src/training/corpipe/dataset.js";
import { settle } from "../dist/src/training/settings.js";
import { tinyEncoder } from "./support/encoders.js";
import { stories, TINY } from "./support/stories.js";

const { tf } = await loadTensorFlow({ ...silent, threads: 1 });
const defaults = settle(resolveOptions(CorefTrain, { output: "unused" }), false);

const PAPER = {
  width: 0,
  blocks: 0,
  heads: false,
  pair_features: false,
  rerank: 0,
  link_loss: "uniform",
  smoothing: 0.2,
  recent: 0,
  memory: 0,
  zeros: "joint",
  side_weight: 0,
};
// Every candidate is reranked, so that a small change of a weight cannot change the shortlist.
const designs = { "our recipe": { rerank: 32, columns: 0.5 }, "the paper's heads": PAPER };

for (const [name, design] of Object.entries(designs)) {
  t.test(`the gradient of ${name} agrees with finite differences`, async (t) => {
    const settings = { ...defaults, ...TINY, ...design };
    const encoder = await openEncoder({ kind: "hashed", rows: 64, width: 2 }, silent);
    const parameters = new Parameters(tf, encoder.weights, { seed: 1, trainable: () => true });
    parameters.table("hashed.table", [64, 2], { deviation: 1 }); // rows near zero would leave little to measure
    const documents = new Map([["stories", parseConllu(stories(1, { zeros: true }))]]);

    async function measure() {
      const { datasets } = await prepare({
        tf,
        settings,
        encoder,
        frozen: true,
        random: new Random(1),
        corpora: ["stories"],
        documents,
      });
      const { windows, loss } = await datasets.get("stories").next();
      const gradients = new Gradients(parameters);
      const [terms] = gradients.add((run) => [loss(run, run(encoder.graph, encoder.feeds(windows)).states)]);
      return { gradients, value: Object.values(terms).reduce((sum, term) => sum + term) };
    }

    // Each weight is moved along its own gradient, so the loss should change by the gradient's norm.
    const { gradients } = await measure();
    const move = (weight, by) => {
      const dense = gradients.dense.get(weight);
      if (dense) parameters.assign(weight, tf.add(parameters.tensors.get(weight), tf.mul(dense, by)));
      for (const [row, values] of gradients.sparse.get(weight) ?? []) {
        for (const [i, value] of values.entries())
          parameters.tables.get(weight).data[row * values.length + i] += by * value;
      }
    };
    const weights = [...gradients.dense.keys(), ...gradients.sparse.keys()];
    t.same(weights.toSorted(), parameters.learned.names().toSorted(), "every weight has a gradient");
    for (const weight of weights.filter((name) => !name.endsWith(".bias") || name.startsWith("context"))) {
      const norm = gradients.norm((other) => other === weight);
      const step = Math.min(2e-4 / norm, 0.01);
      move(weight, step / norm);
      const above = (await measure()).value;
      move(weight, (-2 * step) / norm);
      const below = (await measure()).value;
      move(weight, step / norm);
      const slope = (above - below) / (2 * step);
      t.ok(Math.abs(slope - norm) < 0.03 * norm + 5e-5, `${weight}: ${slope} against ${norm}`);
    }
  });
}

t.test("with sentence windows every word counts equally, however long its sentence is", async (t) => {
  const design = { window: "sentence", segment: 64, zeros: "items", tag_weight: 1 };
  const settings = { ...defaults, ...TINY, ...PAPER, ...design };
  const corpora = ["stories"];
  const id = await tinyEncoder(t.testdir(), "xlm-roberta");
  const encoder = await openEncoder({ kind: "pretrained", id, addedTokens: addedTokens(settings, corpora) }, silent);
  const documents = new Map([["stories", parseConllu(stories(1, { scenes: 1 }))]]);
  const setup = { tf, settings, encoder, frozen: true, random: new Random(1), corpora, documents };
  const { datasets, network } = await prepare(setup);
  const parameters = new Parameters(tf, encoder.weights, { seed: 1, trainable: () => true });
  // All tags then score alike, so each word's loss is the logarithm of their number.
  parameters.assign("tags.output.weight", tf.zeros([network.tags.length, settings.hidden]));

  const { size, next } = datasets.get("stories");
  const examples = [];
  while (examples.length < size) examples.push(await next());
  const meanWords = examples.reduce((sum, { words }) => sum + words, 0) / size;
  t.ok(new Set(examples.map(({ words }) => words)).size > 1, "the sentences differ in length");
  for (const { words, windows, loss } of examples) {
    const [{ tags }] = new Gradients(parameters).add((run) => [
      loss(run, run(encoder.graph, encoder.feeds(windows)).states),
    ]);
    t.ok(Math.abs(tags - (Math.log(network.tags.length) * words) / meanWords) < 1e-4, `${words} words: ${tags}`);
  }
});

t.test("the memory stays bounded, and keeps a name from long ago", async (t) => {
  const memory = new Memory({ recent: 5, memory: 10 });
  const hero = { size: 30 };
  const mention = (order, cluster, isName) => ({
    span: { start: order },
    order,
    cluster,
    traits: { head: order, isName },
  });
  memory.add([mention(0, hero, true)]);
  for (let order = 1; order <= 1000; order++) {
    memory.add([mention(order, { size: 1 }, false)]);
    memory.recall(order + 1);
  }
  const orders = memory.recall(1001).map(({ order }) => order);
  t.equal(orders.length, 15);
  t.equal(orders[0], 0);
  t.same(orders.slice(-5), [996, 997, 998, 999, 1000]);
});
