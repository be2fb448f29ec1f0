import t from "tap";
import { CorefTrain } from "../dist/blocks/CorefTrain.js";
import { silent } from "../dist/src/core/reporter.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { resolveOptions } from "../dist/src/pipeline/parameters.js";
import { loadTensorFlow } from "../dist/src/runtime/native/tensorflow.js";
import { curvesPage } from "../dist/src/training/curves.js";
import { train } from "../dist/src/training/train.js";
import { tinyEncoder } from "./support/encoders.js";
import { stories, TINY } from "./support/stories.js";
import { trained } from "./support/training.js";

const { tf } = await loadTensorFlow({ ...silent, threads: 1 });
const root = t.testdir();
const RANKING = { ...TINY, architecture: "entity-ranking", scorer_hidden: 8, span_length: 4, span_ratio: 1, scorer_dropout: 0.1 };

function run(name, parameters, caller) {
  const documents = ["train", "dev"].map((split) => Object.assign(parseConllu(stories(1, { scenes: 1 }))[0], { split }));
  return train(documents, resolveOptions(CorefTrain, { output: `${root}/${name}`, ...parameters }), { ...silent, ...caller });
}

const tuned = { encoder: await tinyEncoder(root, "mt5"), layers: 1, tune: "all", optimizer: "adafactor", width: 0, blocks: 0 };
const designs = {
  CorPipe: { ...TINY, ...tuned, decoding: "crf", side_weight: 0, rerank: 0, pair_features: false, heads: false },
  "entity ranking": RANKING,
};
for (const [name, design] of Object.entries(designs)) {
  t.test(`${name} leaks no tensor over 200 steps`, async (t) => {
    const [before, counts] = [tf.memory().numTensors, []];
    const progress = () => ({ update: () => counts.push(tf.memory().numTensors), stop() {} });
    await run(name, { ...design, epochs: 2, steps: 100 }, { progress });
    t.equal(counts.length, 200);
    t.equal(new Set(counts.slice(10)).size, 1, "as many after each step");
    t.equal(tf.memory().numTensors, before, "and none are left");
  });
}

t.test("the second phase starts from the best epoch, and a run that is killed in it goes on there", async (t) => {
  const settings = { ...RANKING, second_mix: "uniform", epochs: 2, steps: 2 };
  const stop = new AbortController();
  const info = (message) => message.startsWith("The second phase") && stop.abort();
  await t.rejects(run("phases", settings, { info, signal: stop.signal }), { name: "AbortError" });
  const { weights } = trained(`${root}/phases`);
  const best = weights.read("project.weight");

  await run("phases", { ...settings, learning_rate: 0 });
  const after = trained(`${root}/phases`);
  t.same(after.log.map(({ epoch, steps }) => [epoch, steps]), [[1, 2], [2, 4], [3, 6], [4, 8]]);
  t.same(after.weights.read("project.weight"), best);
  t.match(after.page, /default, epoch 4: /);
});

t.test("the page of curves has a point for each score, shows names as text, and loads nothing", async (t) => {
  const epochs = [1, 2].map((epoch) => ({ epoch, loss: { tags: 1 / epoch }, dev: { '<img src="x">': 10 * epoch, b: 5 }, mean: 7 }));
  const page = curvesPage(epochs);
  t.equal(page.match(/<circle/g).length, 8);
  t.match(page, "&#60;img src=&#34;x&#34;&#62;, epoch 2: 20");
  t.notMatch(page, /<img|<script|<link|https?:|NaN/);
  t.notMatch(curvesPage([{ epoch: 1, loss: { tags: 0 }, dev: {} }]), /CoNLL|NaN/);
});
