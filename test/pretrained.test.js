import { fileURLToPath } from "node:url";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { openOnnxRuntime } from "../dist/src/model/backends/onnx-node/runtime.js";
import { ADDED_TABLE } from "../dist/src/model/encoders/pretrained/index.js";
import { encoderName, renamed } from "../dist/src/model/encoders/pretrained/weight-names.js";
import { overlay } from "../dist/src/model/nn/weights.js";
import { loadPretrained } from "../dist/src/model/store/encoders.js";
import { openCheckpoint } from "../dist/src/model/store/published/checkpoint.js";
import { distance, runOnce, weightsFrom } from "./support/tensors.js";

process.chdir(fileURLToPath(new URL("fixtures/corpipe", import.meta.url)));
const own = renamed(await openCheckpoint("25/model.pt"), (name) => encoderName(name.replace("_encoder.", "")));
const load = (more, weights = own) =>
  loadPretrained({ id: "tiny-umt5", tokenizer: { id: "google/umt5-xl" }, ...more }, silent, weights);
const runtime = await openOnnxRuntime({ device: "cpu", threads: 1 }, silent);

async function encode(encoder, windows) {
  const graph = (ops) => ({ y: encoder.layers(ops, encoder.embed(ops), 0, encoder.depth) });
  return (await runOnce(runtime, graph, encoder.weights, encoder.feeds(windows))).y.data;
}

t.test("padding changes no window's states", async (t) => {
  const encoder = await load();
  const [short, long] = [
    [270, 271, 1],
    [280, 281, 282, 283, 1],
  ];
  const together = await encode(encoder, [short, long]);
  t.ok(distance(together.subarray(0, 3 * 16), await encode(encoder, [short])) < 1e-5);
  t.ok(distance(together.subarray(5 * 16), await encode(encoder, [long])) < 1e-5);
});

t.test("upper layers run on the stored states of the lower ones", async (t) => {
  const encoder = await load();
  const feeds = encoder.feeds([[270, 271, 1]]);
  const run = (graph, more) => runOnce(runtime, graph, encoder.weights, { ...feeds, ...more });
  const lower = await run((ops) => ({ x: encoder.layers(ops, encoder.embed(ops), 0, 1) }));
  const { y } = await run((ops) => ({ y: encoder.layers(ops, ops.floats("x", 3), 1, 2) }), lower);
  t.ok(distance(y.data, await encode(encoder, [[270, 271, 1]])) < 1e-5);
  const names = ["embed_tokens.weight", "added.weight", "block.0.layer.1.layer_norm.weight", "final_layer_norm.weight"];
  t.strictSame(
    names.map((name) => encoder.layerOf(`encoder.${name}`)),
    [-1, -1, 0, 1],
  );
});

t.test("added tokens keep the rows that a model has, and new ones get a row", async (t) => {
  const row = { data: own.rows("encoder.embed_tokens.weight", Int32Array.of(270)), shape: [1, 16] };
  const encoder = await load({ addedTokens: ["[OLD]", "[NEW]"] }, overlay(weightsFrom({ [ADDED_TABLE]: row }), own));
  const [old, added] = ["[OLD]", "[NEW]"].map(encoder.tokenizer.added);
  t.strictSame(await encode(encoder, [[old, 1]]), await encode(encoder, [[270, 1]]));
  t.ok(distance(await encode(encoder, [[added, 1]]), await encode(encoder, [[0, 1]])) > 0.01);
  t.notOk((await encoder.tokenizer.encodeWords(["[OLD]"]))[0].includes(old), "a user's text stays text");
});
