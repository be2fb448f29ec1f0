// The least time in which ONNX Runtime could run a model's encoder here: its matrix products, with nothing between them.
import { createRequire } from "node:module";
import { silent } from "../../dist/src/core/reporter.js";
import { Builder } from "../../dist/src/model/backends/onnx/builder.js";
import { trace } from "../../dist/src/model/backends/onnx/graph.js";
import { record } from "../../dist/src/model/backends/onnx/recorder.js";
import { SESSION_SETTINGS } from "../../dist/src/model/backends/onnx/runtime.js";
import { serialize } from "../../dist/src/model/backends/onnx/serialize.js";
import { passagesOf, readText, windowsOf } from "../../dist/src/model/corpipe/windows.js";
import { openEncoder } from "../../dist/src/model/store/encoders.js";
import { readModel } from "../../dist/src/model/store/folder.js";
import { locateModel } from "../../dist/src/model/store/locate.js";

process.env.ORT_DISABLE_TELEMETRY = "1";
const { InferenceSession } = createRequire(import.meta.url)("onnxruntime-node");
const TARGET = { precision: "int8", gpu: false };
const RUNS = 7;

/** The least seconds of one thread for the product that `make` builds from constants, which stay in the cache. */
async function timeProduct(make) {
  const builder = new Builder(undefined, TARGET);
  const ones = (type, ...shape) => {
    const List = { float32: Float32Array, int8: Int8Array, uint8: Uint8Array }[type];
    const load = () => new List(shape.reduce((size, axis) => size * axis, 1)).fill(1);
    return builder.constant(`${type} ${shape}`, type, shape, load);
  };
  // Only its shape comes out, since copying the product would take time too.
  const shape = builder.apply("Shape", [make(builder.apply.bind(builder), ones)], {}, 1);
  const model = serialize(trace([builder.cast(shape, "float32")], false));
  const session = await InferenceSession.create(model, { ...SESSION_SETTINGS, intraOpNumThreads: 1 });
  let least = Infinity;
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    await session.run({});
    least = Math.min(least, (performance.now() - start) / 1000);
  }
  await session.release();
  return least;
}

/** The seconds of one core for the `linear` layers in int8, and for `attention`'s two products in float32. */
export async function limitOf(name, documents) {
  const { manifest, weights, folder } = await readModel(await locateModel(name, silent));
  const encoder = await openEncoder(manifest.encoder, silent, weights, folder);
  const windowing = { config: manifest.network, encoder };
  const lengths = [];
  for (const document of documents)
    for (const passage of passagesOf(await readText(document, windowing), windowing))
      lengths.push(...windowsOf(passage, windowing).map(({ ids }) => ids.length));
  const total = (power) => lengths.reduce((sum, length) => sum + length ** power, 0);
  const length = Math.round(total(2) / total(1));

  const { operations } = record(encoder.unpadded, encoder.weights, TARGET);
  const named = (operator) => operations.filter((operation) => operation.operator === `com.microsoft.${operator}`);
  const byShape = new Map();
  let linear = 0;
  for (const [inputs, outputs] of named("MatMulIntegerToFloat").map((operation) => operation.inputs[1].shape)) {
    const product = (apply, ones) => {
      const operands = [ones("uint8", length, inputs), ones("int8", inputs, outputs)];
      return apply("com.microsoft.MatMulIntegerToFloat", [...operands, ones("float32"), ones("float32", outputs)]);
    };
    const key = `${inputs} ${outputs}`;
    if (!byShape.has(key)) byShape.set(key, await timeProduct(product));
    linear += (byShape.get(key) * total(1)) / length;
  }

  const heads = named("FusedMatMul").length;
  const size = (encoder.width * encoder.pretrained.depth) / heads;
  const head = await timeProduct((apply, ones) => {
    const scores = apply("MatMul", [ones("float32", length, size), ones("float32", size, length)]);
    return apply("MatMul", [scores, ones("float32", length, size)]);
  });
  return { linear, attention: (heads * head * total(2)) / length ** 2, subwords: total(1) };
}
