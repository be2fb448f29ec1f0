import t from "tap";
import { silent } from "../../dist/src/core/reporter.js";
import { loadTensorFlow } from "../../dist/src/model/backends/tfjs/load.js";
import { tinyEncoder } from "../support/encoders.js";
import { TINY } from "../support/stories.js";
import { TINY_RANKING, trainOnStory } from "../support/training.js";

const { tf } = await loadTensorFlow({ ...silent, threads: 1 });
const root = t.testdir();

const tuned = {
  encoder: await tinyEncoder(root, "mt5"),
  layers: 1,
  tune: "all",
  optimizer: "adafactor",
  width: 0,
  blocks: 0,
};
const designs = {
  CorPipe: { ...TINY, ...tuned, decoding: "crf", side_weight: 0, rerank: 0, pair_features: false, heads: false },
  "entity ranking": TINY_RANKING,
};
for (const [name, design] of Object.entries(designs)) {
  t.test(`${name} leaks no tensor over 200 steps`, async (t) => {
    const [before, counts] = [tf.memory().numTensors, []];
    const progress = () => ({ update: () => counts.push(tf.memory().numTensors), stop() {} });
    await trainOnStory({ ...design, output: `${root}/${name}`, epochs: 2, steps: 100 }, { progress });
    t.equal(counts.length, 200);
    t.equal(new Set(counts.slice(10)).size, 1, "as many after each step");
    t.equal(tf.memory().numTensors, before, "and none are left");
  });
}
