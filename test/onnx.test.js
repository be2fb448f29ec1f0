import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { quantizeLinear } from "../dist/src/model/backends/onnx/int8.js";
import { openOnnxRuntime } from "../dist/src/model/backends/onnx-node/runtime.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";
import { tensorFlowRuntime } from "../dist/src/model/backends/tfjs/runtime.js";
import { listener, setEnvironment } from "./support/environment.js";
import { distance, everyOperation, normal, relativeError, runOnce, weightsFrom } from "./support/tensors.js";

const onnx = await openOnnxRuntime({ device: "cpu", threads: 1 }, silent);
const layer = (ops) => ({ y: ops.linear(ops.floats("x", 2), "layer", 256) });
const weights = weightsFrom({ "layer.weight": normal([256, 512]), "layer.bias": normal([256]) });

t.test("every operation gives what TensorFlow.js gives", async (t) => {
  setEnvironment(t, { UDCOREF_HOME: t.testdir() });
  const { graph, weights, feeds } = everyOperation();
  const expected = await runOnce(tensorFlowRuntime((await loadTensorFlow(silent)).tf), graph, weights, feeds);
  const found = await runOnce(onnx, graph, weights, feeds);
  for (const [name, { data, shape }] of Object.entries(expected)) {
    t.strictSame([...found[name].shape], shape, name);
    t.ok(distance(found[name].data, data) < 1e-4, name);
  }
});

t.test("int8 stays accurate beside huge dimensions and huge tokens", async (t) => {
  const x = normal([40, 512]);
  for (let row = 0; row < 40; row++) x.data[row * 512 + 7] *= 30;
  x.data.set(normal([512], 1000).data);
  const [exact, rounded] = await Promise.all(
    [false, true].map((int8) => runOnce(onnx, layer, weights, { x }, { int8 })),
  );
  const ordinary = ({ y }) => ({ data: y.data.subarray(256), shape: [39, 256] });
  const error = relativeError(ordinary(rounded), ordinary(exact));
  t.ok(error > 1e-4 && error < 0.025, `${error}`);
});

t.test("int8 weights cannot saturate a 16-bit sum, and zeros stay finite", async (t) => {
  t.equal(distance(quantizeLinear(weights.read("layer.weight")).levels, new Int8Array(256 * 512)), 64);
  const blank = weightsFrom({ "layer.weight": normal([256, 512], 0), "layer.bias": weights.read("layer.bias") });
  const { y } = await runOnce(onnx, layer, blank, { x: normal([1, 512], 0) }, { int8: true });
  t.strictSame(y.data, weights.read("layer.bias").data);
});

t.test("results do not depend on the number of threads", async (t) => {
  const graph = (ops) => {
    const { y } = layer(ops);
    const batch = ops.reshape(y, [1, -1, 256]);
    const attended = ops.attention(batch, batch, batch, { heads: 4, scale: 1e-4 });
    return { y, attended, rows: ops.sum(ops.normalize(y), 1), columns: ops.sum(y, 0) };
  };
  const several = await openOnnxRuntime({ device: "cpu", threads: 3 }, silent);
  for (const int8 of [false, true]) {
    for (const x of [normal([4, 512]), normal([301, 512])]) {
      const [one, three] = await Promise.all([onnx, several].map((on) => runOnce(on, graph, weights, { x }, { int8 })));
      for (const name in one) t.equal(distance(one[name].data, three[name].data), 0, `${name} of ${x.shape}`);
    }
  }
});

t.test("a cached graph starts without reading a weight, and a damaged one is made anew", async (t) => {
  const home = t.testdir();
  setEnvironment(t, { UDCOREF_HOME: home });
  const feeds = { x: normal([3, 512]) };
  let reads = 0;
  const counted = { ...weights, read: (name) => ++reads && weights.read(name) };
  const run = (options) => runOnce(onnx, layer, counted, feeds, { int8: true, cacheKey: "a", ...options });
  const cold = await run();
  t.strictSame([reads, await run(), reads], [2, cold, 2]);

  const [folder] = readdirSync(join(home, "graphs"));
  for (const file of ["weights.bin", "model.onnx"]) {
    truncateSync(join(home, "graphs", folder, file), 100);
    t.strictSame(await run(), cold, file);
    const bytes = readFileSync(join(home, "graphs", folder, file));
    writeFileSync(join(home, "graphs", folder, file), bytes.fill(0, bytes.length >> 1, (bytes.length >> 1) + 100));
    t.strictSame(await run(), cold, `${file}, which still loads`);
  }
  await run({ int8: false });
  await run({ cacheKey: "b" });
  t.equal(readdirSync(join(home, "graphs")).length, 3);

  writeFileSync(join(home, "file"), "");
  process.env.UDCOREF_HOME = join(home, "file");
  t.strictSame(await run(), cold, "a cache that cannot be written is done without");
});

t.test("of many that prepare one graph at once, none takes it away from another", async (t) => {
  const home = t.testdir();
  setEnvironment(t, { UDCOREF_HOME: home });
  const feeds = { x: normal([3, 512]) };
  const small = (ops) => ({ y: ops.linear(ops.floats("x", 2), "layer", 4) });
  const own = weightsFrom({ "layer.weight": normal([4, 512]), "layer.bias": normal([4]) });
  const expected = await runOnce(onnx, small, own, feeds);
  for (const isDamaged of [false, true]) {
    for (let round = 0; round < 10; round++) {
      const run = async (turns) => {
        for (let turn = 0; turn < turns; turn++) await stat(home);
        return runOnce(onnx, small, own, feeds, { cacheKey: `${round}` });
      };
      for (const folder of isDamaged ? readdirSync(join(home, "graphs")) : [])
        truncateSync(join(home, "graphs", folder, "model.onnx"), 10);
      const found = await Promise.all(Array.from({ length: 8 }, (_, i) => run(i * round)));
      t.strictSame(found, Array(8).fill(expected));
    }
  }
  t.equal(readdirSync(join(home, "graphs"), { recursive: true }).length, 10 * 4, "nothing half written is left");
});

t.test("weights of another network are refused by name", async (t) => {
  await t.rejects(onnx.compile(layer, weightsFrom({})), /no tensor layer.weight/);
  await t.rejects(onnx.compile(layer, weightsFrom({ "layer.weight": normal([3, 4]) })), /is \[3,4\], not \[256,\*\]/);
});

t.test("an absent device is an error if asked for, and a warning under auto", async (t) => {
  setEnvironment(t, { UDCOREF_HOME: t.testdir({ onnxruntime: { "auto.json": '{"format":1,"devices":["cuda"]}' } }) });
  await t.rejects(openOnnxRuntime({ device: "webgpu" }, silent), /not installed. Run "udcoref setup webgpu"/);
  const reporter = listener();
  t.equal((await openOnnxRuntime({ device: "auto" }, reporter)).device, "cpu");
  t.match(reporter.said, [/device=cuda is not available/]);
});
