import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";
import { writeModel } from "../dist/src/model/store/folder.js";
import { tinyEncoder } from "./support/encoders.js";
import { setEnvironment } from "./support/environment.js";
import { stories, TINY } from "./support/stories.js";
import { succeed, trained, trainOn, trainOnStory } from "./support/training.js";

const root = t.testdir();
// TensorFlow is found first, in the real cache. The tiny encoders' graphs and vectors then stay out of it.
await loadTensorFlow({ ...silent, threads: 1 });
setEnvironment(t, { UDCOREF_HOME: `${root}/home` });
const source = await tinyEncoder(root, "xlm-roberta");
const input = stories(1, { scenes: 1 });
const predict = async (model, ...options) =>
  (await succeed(["-s", "CorefPredict", `model=${model}`, "bonus=9", ...options], { input })).stdout;
const namesNoPath = (folder) => readdirSync(folder).every((name) => !readFileSync(`${folder}/${name}`).includes(root));

function borrowEncoder(name) {
  cpSync(source, `${root}/${name}`, { recursive: true });
  return `${root}/${name}`;
}

t.test("a run that is moved goes on and predicts without its encoder's folder", async (t) => {
  const settings = { ...TINY, encoder: borrowEncoder("encoder"), epochs: 2, steps: 1 };
  const stop = new AbortController();
  const progress = (label) => ({ update: () => label === "epoch 2" && stop.abort(), stop() {} });
  await t.rejects(trainOnStory({ ...settings, output: `${root}/here` }, { signal: stop.signal, progress }));
  const expected = await predict(`${root}/here`);
  t.ok(namesNoPath(`${root}/here`));

  rmSync(settings.encoder, { recursive: true });
  renameSync(`${root}/here`, `${root}/there`);
  t.equal(await predict(`${root}/there`), expected);
  await trainOnStory({ ...settings, output: `${root}/there` });
  t.match(trained(`${root}/there`), { manifest: { encoder: { id: /^\.$/ } }, log: { length: 2 } });
  t.equal(readdirSync(`${root}/home/states`).length, 1, "the cached vectors are found again");
});

t.test("an older folder, which names its encoder by an absolute path, gives a self-contained one", async (t) => {
  const [old, encoder] = [`${root}/old`, borrowEncoder("elsewhere")];
  await trainOnStory({ ...TINY, encoder, output: old, epochs: 1, mode: "fast" });
  t.equal(readdirSync(`${root}/home/states`).length, 2, "int8 vectors are cached apart from float ones");
  const { manifest, weights } = trained(old);
  const heads = { ...weights, names: () => weights.names().filter((name) => !name.startsWith("encoder.")) };
  await writeModel(old, { ...manifest, format: 1, encoder: { ...manifest.encoder, id: encoder } }, heads);
  for (const name of Object.keys(manifest.files)) rmSync(`${old}/${name}`);

  await trainOnStory({ from: old, output: `${root}/new`, epochs: 1, storage: "float32", learning_rate: 0 });
  const expected = await predict(old, "corpus=default");
  rmSync(encoder, { recursive: true });
  t.equal(await predict(`${root}/new`), expected);
  t.ok(namesNoPath(`${root}/new`));
});

t.test("the encoder's files replace none of the user's", async (t) => {
  const [encoder, output] = [borrowEncoder("own"), `${root}/project`];
  await t.rejects(trainOnStory({ ...TINY, encoder, output: encoder }), /the encoder's folder/);
  mkdirSync(output);
  writeFileSync(`${output}/config.json`, "mine");
  await t.rejects(trainOnStory({ ...TINY, encoder, output }), /config.json: .*Name another output/);
  t.equal(readFileSync(`${output}/config.json`, "utf8"), "mine");
});

t.test("a model of format 1 is fine-tuned", async (t) => {
  const from = fileURLToPath(new URL("fixtures/format-1", import.meta.url));
  const documents = parseConllu(input).map((document) => Object.assign(document, { corpus: "xx_new" }));
  await trainOn(documents, { from, output: `${root}/tuned`, epochs: 1 });
  t.equal(trained(`${root}/tuned`).manifest.defaultStyle, "xx_new");
  t.match(await predict(`${root}/tuned`), "Entity=");
});
