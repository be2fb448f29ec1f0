import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { Gradients } from "../dist/src/model/backends/tfjs/gradients.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";
import { Parameters } from "../dist/src/model/backends/tfjs/parameters.js";
import { crfLoss } from "../dist/src/training/corpipe/crf.js";
import { distance, normal, weightsFrom } from "./support/tensors.js";

const { tf } = await loadTensorFlow({ ...silent, threads: 1 });
const TAGS = 3;

function measure(weights, chains, factor) {
  const gradients = new Gradients(new Parameters(tf, weightsFrom(weights), { trainable: () => true }));
  const graph = (ops) =>
    Object.fromEntries(Object.entries(weights).map(([name, { shape }]) => [name, ops.weight(name, shape)]));
  const [{ loss }] = gradients.add((run) => {
    const { scores, transitions } = run(graph, {});
    return [{ loss: crfLoss(tf, scores, transitions, chains, factor) }];
  });
  return { loss, gradientOf: (name) => gradients.dense.get(name).dataSync() };
}

const paths = (length) => (length ? paths(length - 1).flatMap((path) => [0, 1, 2].map((tag) => [...path, tag])) : [[]]);

t.test("a CRF's loss and gradient are those found by listing every sequence", async (t) => {
  const weights = { scores: normal([8, TAGS], 2), transitions: normal([TAGS, TAGS], 2) };
  const chains = [
    { row: 1, tags: [2, 0, 0, 1] },
    { row: 5, tags: [1] },
    { row: 6, tags: [1, 2] },
  ];
  const share = 2 / 7;
  const expected = { scores: new Float64Array(8 * TAGS), transitions: new Float64Array(TAGS * TAGS) };
  let loss = 0;
  for (const { row, tags } of chains) {
    const termsOf = (path) => [
      ...path.map((tag, word) => ["scores", (row + word) * TAGS + tag]),
      ...path.slice(1).map((tag, word) => ["transitions", path[word] * TAGS + tag]),
    ];
    const weightOf = (path) => Math.exp(termsOf(path).reduce((sum, [name, at]) => sum + weights[name].data[at], 0));
    const total = paths(tags.length).reduce((sum, path) => sum + weightOf(path), 0);
    loss -= share * Math.log(weightOf(tags) / total);
    for (const path of paths(tags.length))
      for (const [name, at] of termsOf(path))
        expected[name][at] += share * (weightOf(path) / total - (`${path}` === `${tags}`));
  }
  const found = measure(weights, chains, 2);
  t.ok(Math.abs(found.loss - loss) < 1e-5, `${found.loss} against ${loss}`);
  for (const name in expected) t.ok(distance(found.gradientOf(name), expected[name]) < 1e-6, name);
});

t.test("a CRF's loss stays finite on a long sentence with large scores", async (t) => {
  const weights = { scores: normal([2000, TAGS], 100), transitions: normal([TAGS, TAGS], 20) };
  const { loss, gradientOf } = measure(weights, [{ row: 0, tags: Array(2000).fill(0) }], 1);
  t.ok([loss, ...gradientOf("scores"), ...gradientOf("transitions")].every(Number.isFinite));
});
