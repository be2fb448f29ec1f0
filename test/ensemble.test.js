import { join } from "node:path";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { packagePath } from "../dist/src/disk/folders.js";
import { overlay, weightsOf } from "../dist/src/model/nn/weights.js";
import { readModel, writeModel } from "../dist/src/model/store/folder.js";
import { loadModel } from "../dist/src/model/store/load.js";
import { tokenized } from "./support/annotate.js";

const OLD = packagePath("test/fixtures/format-1");
const folder = t.testdir();

/** Copies of the tiny model whose link scores are scaled by a factor, with nothing after them that would hide it. */
async function scaled(factor) {
  const { manifest, weights } = await readModel(OLD);
  const names = weights
    .names()
    .filter((name) => /^(query\.output|pairs\.key\.bias|pairs\.(query|cosine)\.bias)/.test(name));
  const changed = names.map((name) => [
    name,
    { ...weights.read(name), data: weights.read(name).data.map((x) => x * factor) },
  ]);
  const plain = {
    ...manifest,
    calibration: undefined,
    calibrations: undefined,
    network: { ...manifest.network, rerank: 0 },
  };
  await writeModel(join(folder, `${factor}`), plain, overlay(weightsOf(new Map(changed)), weights));
  return join(folder, `${factor}`);
}

/** Each mention's distribution over its antecedents. */
async function distributions(models) {
  const document = tokenized("Anna found her old boat. Tom sold it. She found his lamp.");
  for (const { words } of document.sentences)
    for (const word of words.slice(0, 3)) document.addEntity().addMention([word]);
  let found;
  const revise = ({ spans }) => {
    found = spans.map(
      ({ antecedents }) => new Map([...antecedents].map(({ index, probability }) => [index, probability])),
    );
    return spans;
  };
  const model = await loadModel(models, { mentions: "given", rules: { revise } }, { ...silent, threads: 1 });
  await model.predict([document]);
  await model.dispose();
  return found;
}

t.test("an ensemble's probabilities are the mean of its members', which differ", async (t) => {
  const members = [await scaled(1), await scaled(-30)];
  const [first, second, both] = [
    await distributions([members[0]]),
    await distributions([members[1]]),
    await distributions(members),
  ];
  const cells = both.flatMap((row, m) =>
    [...row].map(([c, mean]) => [mean, first[m].get(c) ?? 0, second[m].get(c) ?? 0]),
  );
  t.ok(
    cells.some(([, a, b]) => Math.abs(a - b) > 0.2),
    "the members disagree",
  );
  // A member does not report an antecedent below 1e-4.
  const unreported = (a, b) => [a, b].filter((probability) => probability === 0).length * 1e-4;
  t.ok(cells.every(([mean, a, b]) => Math.abs(mean - (a + b) / 2) < 1e-5 + unreported(a, b) / 2));
});

t.test("models of different designs are refused", async (t) => {
  await t.rejects(loadModel(["lite", OLD], {}, silent), /differ in their encoder/);
});
