import { UdcorefError } from "../../../core/errors.js";
import type { Graph } from "../../nn/ops.js";
import type { Runtime } from "../../nn/runtime.js";
import { weightsOf } from "../../nn/weights.js";
import type { Recording } from "../onnx/graph.js";
import { Pool } from "../onnx/pool.js";
import { type Binding, onnxRuntime, SESSION_SETTINGS } from "../onnx/runtime.js";
import type { WorkerPort } from "./channel.js";
import { localLane, workerLane } from "./lanes.js";

/** A recording as the bytes of an ONNX model, perhaps from a cache. */
export type Prepare = (recording: Recording, cacheKey?: string) => Promise<Uint8Array>;

export interface Adapter {
  features: ReadonlySet<string>;
  info?: { isFallbackAdapter?: boolean };
  requestDevice(): Promise<{ destroy(): void }>;
}

declare const navigator: { gpu?: { requestAdapter(): Promise<Adapter | null> } };

/** One that gives a device. If ONNX Runtime is refused a device, it waits for ever. */
export async function findGpu(): Promise<Adapter | undefined> {
  try {
    const adapter = await navigator.gpu?.requestAdapter();
    (await adapter?.requestDevice())?.destroy();
    return adapter ?? undefined;
  } catch {
    return undefined;
  }
}

/** The encoder runs in up to `lanes` workers, and the light graphs on this thread. */
export function cpuRuntime(prepare: Prepare, lanes: number, startWorker: () => WorkerPort): Runtime {
  const away = new Pool(() => workerLane(startWorker()), lanes);
  const [light, heavy] = [new Pool(() => localLane("cpu")), away].map((pool) => loader(pool, "wasm", prepare));
  const runtime = onnxRuntime({
    device: "cpu",
    lanes,
    load: (recording, options) => (options.serial ? light : heavy)(recording, options),
    dispose: () => away.close(),
  });
  // ONNX Runtime fetches and compiles itself for its first graph. Any will do, so that can overlap reading the model.
  for (const serial of [false, true]) {
    const graph: Graph = (ops) => ({ y: ops.scale(ops.floats("x", 1), 2) });
    runtime.compile(graph, weightsOf(new Map()), { serial }).catch(() => {}); // the model's own graphs report a failure
  }
  return runtime;
}

export function gpuRuntime(prepare: Prepare, adapter?: Adapter): Runtime {
  if (!adapter) throw new UdcorefError('This browser offers no WebGPU. Give device: "cpu", or leave it out.');
  const pool = new Pool(() => localLane("webgpu"));
  const runtime = onnxRuntime({ device: "webgpu", load: loader(pool, "webgpu", prepare) });
  if (adapter.features.has("shader-f16")) return runtime;
  return {
    ...runtime,
    compile: (graph, weights, options) => runtime.compile(graph, weights, { ...options, float16: false }),
  };
}

function loader(pool: Pool, provider: string, prepare: Prepare): Binding["load"] {
  const settings = { ...SESSION_SETTINGS, executionProviders: [provider] };
  return async (recording, { cacheKey }) => pool.open(await prepare(recording, cacheKey), settings);
}
