import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import t from "tap";
import { silent } from "../../dist/src/core/reporter.js";
import { openOnnxRuntime } from "../../dist/src/model/backends/onnx-node/runtime.js";
import { loadTensorFlow } from "../../dist/src/model/backends/tfjs/load.js";
import { tensorFlowRuntime } from "../../dist/src/model/backends/tfjs/runtime.js";
import { loadPretrained } from "../../dist/src/model/store/encoders.js";
import { openRepository } from "../../dist/src/model/store/hub/repository.js";
import { shared } from "../support/data.js";
import { root, scratchFolder } from "../support/shell.js";
import { distance, relativeError, runOnce } from "../support/tensors.js";

const REAL = ["FacebookAI/xlm-roberta-base", "google-bert/bert-base-multilingual-cased", "google/flan-t5-small"];
const TINY = { rembert: "pickle", roberta: "bfloat16", t5: "shards", mt5: "old pickle", umt5: "shards" };

const corpora = shared("corpora");
const devSets = readdirSync(corpora).filter((name) => /-dev\.conllu?\.gz$/.test(name));
const running = devSets.flatMap((name) => {
  const form = name.includes(".conllu") ? /^\d[^\t]*\t([^\t]+)/gm : /^[^#\s]\S*\s+\S+\s+\S+\s+(\S+)/gm;
  return [
    ...gunzipSync(readFileSync(join(corpora, name)))
      .toString()
      .matchAll(form),
  ].map((match) => match[1]);
});
const words = [...new Set([...running, "ﬁne", "１２３", "😀😀x", "a b", "....", "\u200b", "\ufffd", "日本語", "İ"])];

const encoders = new Map();
const windows = new Map();
for (const id of REAL) {
  const encoder = await loadPretrained({ id }, silent);
  const { cls = 0, sep, encodeWords } = encoder.tokenizer;
  const ids = (await encodeWords(running.slice(0, 70))).flat();
  encoders.set(id, encoder);
  windows.set(
    id,
    [ids.slice(0, 62), ids.slice(62, 70)].map((text) => [cls, ...text, sep]),
  );
}
const folder = scratchFolder(t);
for (const name of Object.keys(TINY)) {
  const lengths = name === "umt5" ? [2600] : [150, 9];
  windows.set(
    name,
    lengths.map((length) => Array.from({ length }, (_, i) => 3 + ((i * i + length) % 397))),
  );
}

const tasks = [
  ...REAL.map((name) => ["subwords", { name, words }]),
  ...REAL.map((name) => ["states", { name, windows: windows.get(name) }]),
  ...Object.entries(TINY).map(([name, storage]) => [
    "states",
    { name, windows: windows.get(name), folder: join(folder, name), storage },
  ]),
];
const output = execFileSync(
  process.env.UDCOREF_TEST_PYTHON ?? "python3",
  [join(root, "test/support/transformers_oracle.py")],
  {
    input: JSON.stringify(tasks),
    maxBuffer: 2 ** 28,
    stdio: "pipe",
  },
);
const truth = new Map(JSON.parse(output).map((result, i) => [`${tasks[i][0]} ${tasks[i][1].name}`, result]));

const onnx = await openOnnxRuntime({ device: "cpu" }, silent);
const runtimes = { onnx, tensorflow: tensorFlowRuntime((await loadTensorFlow(silent)).tf) };

async function encode(runtime, encoder, batch, options) {
  const graph = (ops) => ({ y: encoder.layers(ops, encoder.embed(ops), 0, encoder.depth) });
  return (await runOnce(runtime, graph, encoder.weights, encoder.feeds(batch), options)).y;
}

/** The words that an encoder splits otherwise. It never gives nothing, and drops XLM-R's bare leading space. */
async function differences({ tokenizer }, expected, space) {
  const found = await tokenizer.encodeWords(words);
  const trimmed = (ids) => (ids.length > 1 && ids[0] === space ? ids.slice(1) : ids);
  return words.filter((_, i) =>
    expected[i].length ? `${found[i]}` !== `${trimmed(expected[i])}` : found[i].length !== 1,
  );
}

for (const id of REAL) {
  t.test(`${id} splits every word of the dev sets as Python does`, async (t) => {
    const [published, partial] = truth.get(`subwords ${id}`);
    const space = id.includes("xlm") ? 6 : undefined;
    t.ok(devSets.length >= 8 && words.length > 20_000);
    t.strictSame(await differences(encoders.get(id), published, space), []);
    t.strictSame(await differences(await loadPretrained({ id, vocabularyOnly: true }, silent), partial, space), []);
  });
}

for (const [id, files, exceptions] of [
  [REAL[1], ["vocab.txt", "tokenizer_config.json"], []],
  // SentencePiece makes nothing of these two, so they are unknown. This tokenizer.json makes a bare space of them.
  [REAL[2], ["spiece.model"], ["\u200b", "\ufffd"]],
]) {
  t.test(`${files[0]} serves where there is no tokenizer.json`, async (t) => {
    const [repository, copy] = [await openRepository({ id }, ["config.json"], silent), join(folder, files[0])];
    mkdirSync(copy);
    for (const file of files) copyFileSync(await repository.file(file), join(copy, file));
    t.strictSame(
      await differences(await loadPretrained({ id, tokenizer: { id: copy } }, silent), truth.get(`subwords ${id}`)[0]),
      exceptions,
    );
  });
}

for (const [name, batch] of windows) {
  t.test(`${name} gives Transformers' hidden states on both runtimes`, async (t) => {
    const tokenizer = { id: join(root, "test/fixtures/corpipe/google/umt5-xl") };
    const encoder = encoders.get(name) ?? (await loadPretrained({ id: join(folder, name), tokenizer }, silent));
    for (const [label, runtime] of Object.entries(runtimes)) {
      const { data } = await encode(runtime, encoder, batch);
      const errors = truth.get(`states ${name}`).map((expected, row) => {
        const start = (row * data.length) / batch.length;
        return distance(data.subarray(start, start + expected.length), expected);
      });
      t.ok(Math.max(...errors) < 1e-3, `${label}: ${Math.max(...errors)}`);
    }
  });
}

for (const id of REAL) {
  t.test(`int8 keeps the states of ${id}`, async (t) => {
    const encoder = await loadPretrained({ id, layers: 6 }, silent);
    const batch = windows.get(id).slice(0, 1);
    const error = relativeError(await encode(onnx, encoder, batch, { int8: true }), await encode(onnx, encoder, batch));
    t.ok(error < 0.1, `${error}`);
  });
}
