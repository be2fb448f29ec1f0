// WebGPU without a GPU: on Mesa's software Vulkan, which unlike Chromium's has float16.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import t from "tap";
import { silent } from "../../dist/src/core/reporter.js";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { openOnnxRuntime } from "../../dist/src/model/backends/onnx-node/runtime.js";
import { tokenized } from "../support/annotate.js";
import { cli } from "../support/cli.js";
import { clustersOf } from "../support/corpora.js";
import { watchedModel } from "../support/engine.js";
import { root, scratchFolder } from "../support/shell.js";
import { distance, everyOperation, runOnce, weightsFrom } from "../support/tensors.js";

const VULKAN = process.env.UDCOREF_TEST_VULKAN ?? "";
const DRIVER = join(VULKAN, "share/vulkan/icd.d/lvp_icd.x86_64.json");
if (!existsSync(DRIVER))
  throw new Error("Install conda-forge's mesa-lavapipe, and set UDCOREF_TEST_VULKAN to its prefix.");

// The loader's search path is read only when a process starts.
if (process.env.VK_ICD_FILENAMES !== DRIVER) {
  const env = { ...process.env, VK_ICD_FILENAMES: DRIVER };
  process.exit(spawnSync(process.execPath, [fileURLToPath(import.meta.url)], { env, stdio: "inherit" }).status ?? 1);
}
process.env.UDCOREF_HOME = scratchFolder(t);
process.chdir(join(root, "test/fixtures/corpipe"));

t.test("setup installs WebGPU, and auto does not take one that is slower than the CPU", async (t) => {
  t.match(await cli("setup webgpu"), { status: 0, stdout: /^webgpu +ready: give device=webgpu/ });
  t.equal((await openOnnxRuntime({ device: "auto" }, silent)).device, "cpu");
});

t.test("CUDA without its provider is an error", async (t) => {
  const stderr = /device=cuda is not available: .* Run "udcoref setup cuda"/;
  t.match(await cli("CorefPredict model=25 device=cuda"), { status: 1, stderr });
});

t.test("every operation gives what the CPU gives", async (t) => {
  const { graph, weights, feeds } = everyOperation();
  const on = async (device) => runOnce(await openOnnxRuntime({ device }, silent), graph, weights, feeds);
  const [expected, found] = [await on("cpu"), await on("webgpu")];
  for (const name in expected) t.ok(distance(found[name].data, expected[name].data) < 1e-3, name);
});

t.test("windows batched across documents give the entities of the authors' script", async (t) => {
  const { stdout } = await cli("-s CorefPredict model=26-one-stage device=webgpu MoveHead", {
    input: readFileSync("input.conllu"),
  });
  const expected = readFileSync("26-one-stage/expected.conllu", "utf8");
  t.strictSame(parseConllu(stdout).map(clustersOf), parseConllu(expected).map(clustersOf));
});

t.test("an output stays on the device if asked to, and is copied out if not", async (t) => {
  const predict = async (device) =>
    (await cli(`-s CorefPredict model=26-one-stage budget=1 device=${device}`, { input: readFileSync("input.conllu") }))
      .stdout;
  t.equal(await predict("webgpu"), await predict("cpu"));
  const runtime = await openOnnxRuntime({ device: "webgpu" }, silent);
  t.teardown(() => runtime.dispose());
  const session = await runtime.compile((ops) => ({ y: ops.scale(ops.floats("x", 2), 2) }), weightsFrom({}), {
    serial: true,
    keeps: ["y"],
  });
  const { y } = await session.run({ x: { data: Float32Array.of(1, 2), shape: [1, 2] } }, ["y"]);
  t.throws(() => y.data, /kept on the device/);
  t.strictSame([...(await session.run({ x: y })).y.data], [4, 8]);
});

t.test("the batched float16 path gives the CPU's entities, and its states stay on the device", async (t) => {
  const texts = [
    "Anna saw her dog. It barked at her.",
    "La ministra llegó ayer a la capital. Dijo que no aceptaría el acuerdo.",
  ];
  async function predicted(options) {
    const [model, documents] = [await watchedModel("lite", options), texts.map((text) => tokenized(text))];
    await model.predict(documents);
    await model.dispose();
    return { documents, calls: model.calls };
  }
  const [cpu, gpu] = [await predicted({ mode: "exact" }), await predicted({ device: "webgpu" })];
  const [expected, found] = [cpu, gpu].map(({ documents }) =>
    documents.flatMap(({ mentions }) => mentions.map(({ probability }) => probability)),
  );
  t.strictSame(gpu.documents.map(clustersOf), cpu.documents.map(clustersOf));
  t.ok(distance(found, expected) < 0.01, `${distance(found, expected)}`);
  t.ok(distance(found, expected) > 1e-6, "it is not float32");
  t.equal(gpu.calls.length, 5);
  t.equal(gpu.calls[0].down + gpu.calls[1].down, 0);
});
