import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { UdcorefError } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import { writeAtomically } from "../../disk/atomic.js";
import {
  CHOICE_FORMAT,
  choiceFile,
  type Gpu,
  gpuFolder,
  ONNX_RUNTIME,
  preferredGpus,
} from "../../model/backends/onnx-node/devices.js";
import { openGpu, openOnnxRuntime } from "../../model/backends/onnx-node/runtime.js";
import type { Graph } from "../../model/nn/ops.js";
import type { Runtime } from "../../model/nn/runtime.js";
import { weightsOf } from "../../model/nn/weights.js";
import { installPackage, runInstaller } from "./programs.js";

const VERSION = "1.31.1";
const CUDA_FILES = ["libonnxruntime_providers_cuda.so", "libonnxruntime_providers_shared.so"];
const WIDTH = 1024;
/** A device that needs this long for a tiny layer would need minutes for the real trial. */
const HOPELESS_MS = 50;

/** The package brings WebGPU along. Its own script downloads the CUDA provider. */
export async function installGpuRuntime(gpu: Gpu, reporter: Reporter): Promise<void> {
  reporter.info(`Installing ${ONNX_RUNTIME} ${VERSION} for ${gpu} in ${gpuFolder()}`);
  await installPackage(ONNX_RUNTIME, VERSION, gpuFolder(), reporter.signal);
  const binaries = join(gpuFolder(), "node_modules", ONNX_RUNTIME, "bin/napi-v6/linux/x64");
  if (gpu !== "cuda" || CUDA_FILES.every((file) => existsSync(join(binaries, file)))) return;
  reporter.info("Its installer downloads the CUDA provider from NuGet");
  // Unless told to, it does nothing under `npm run`. It ignores the documented value "cuda12".
  const options = { cwd: gpuFolder(), signal: reporter.signal, env: { ONNXRUNTIME_NODE_INSTALL: "true" } };
  await runInstaller(ONNX_RUNTIME, "node script/install", options).catch((error) => {
    reporter.signal?.throwIfAborted();
    throw new UdcorefError(
      `${error.message}\nOr copy ${CUDA_FILES.join(" and ")} from PyPI's onnxruntime-gpu ${VERSION} into ${binaries}.`,
    );
  });
}

/** WebGPU also runs on weak GPUs and in software, so we time some layers on both. */
async function beatsCpu(gpu: Runtime, reporter: Reporter): Promise<boolean> {
  if ((await time(gpu, 32, 1)) > HOPELESS_MS) return false;
  return (await time(gpu, 512, 24)) < (await time(await openOnnxRuntime({ device: "cpu" }, reporter), 512, 24));
}

async function time(runtime: Runtime, rows: number, layers: number): Promise<number> {
  const uniform = (rows: number) => ({ data: new Float32Array(rows * WIDTH).fill(1 / WIDTH), shape: [rows, WIDTH] });
  const graph: Graph = (ops) => {
    let y = ops.floats("x", 2);
    for (let i = 0; i < layers; i++) y = ops.linear(y, "layer", WIDTH, { bias: false });
    return { y };
  };
  const session = await runtime.compile(graph, weightsOf(new Map([["layer.weight", uniform(WIDTH)]])), { int8: true });
  const feeds = { x: uniform(rows) };
  await session.run(feeds); // compiles the kernels
  const start = performance.now();
  await session.run(feeds);
  const elapsed = performance.now() - start;
  await session.dispose();
  return elapsed;
}

/** Notes whether `device=auto` is to take this GPU. In the order of the alphabet, CUDA comes first. */
async function prefer(gpu: Gpu, wanted: boolean): Promise<void> {
  const before = preferredGpus();
  if (before.includes(gpu) === wanted) return;
  const devices = wanted ? [...before, gpu].sort() : before.filter((other) => other !== gpu);
  await writeAtomically(choiceFile(), (file) => writeFile(file, JSON.stringify({ format: CHOICE_FORMAT, devices })));
}

/** Opens the GPU, and says how it is used. With `decide`, it also settles whether `device=auto` takes it. */
export async function probeGpu(gpu: Gpu, decide: boolean, reporter: Reporter): Promise<string> {
  const runtime = await openGpu(gpu, 1, reporter);
  if (decide) await prefer(gpu, gpu === "cuda" || (await beatsCpu(runtime, reporter)));
  await runtime.dispose?.();
  if (preferredGpus().includes(gpu)) return "device=auto may take it";
  const reason = decide ? "it did not prove faster than the CPU" : `"udcoref setup ${gpu}" has not chosen it`;
  return `give device=${gpu} to use it, since ${reason}`;
}
