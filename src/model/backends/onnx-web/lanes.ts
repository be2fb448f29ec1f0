/**
 * WebAssembly has threads only on a page that is served with headers for cross-origin isolation, which few file servers
 * send. So each core gets a worker with a one-thread ONNX Runtime of its own.
 */
import { UdcorefError } from "../../../core/errors.js";
import { answer, type HostState, type Library } from "../onnx/host.js";
import type { Lane } from "../onnx/pool.js";
import { Remote, type WorkerPort } from "./channel.js";

export type WebDevice = "cpu" | "webgpu";

/** The build for WebGPU is twice the download, so it is fetched only where it will be used. */
async function openLibrary(device: WebDevice): Promise<HostState> {
  const library = await (device === "cpu" ? import("onnxruntime-web/wasm") : import("onnxruntime-web/webgpu"));
  library.env.wasm.numThreads = 1;
  library.env.logLevel = "error";
  return { library: library as unknown as Library, sessions: new Map(), kept: new Map() };
}

export function localLane(device: WebDevice): Lane {
  let state: Promise<HostState> | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  return {
    isClosed: false,
    ask(request) {
      state ??= openLibrary(device);
      // ONNX Runtime refuses a call while another waits for the GPU.
      const reply = Promise.all([state, turn]).then(([opened]) => answer(request, opened).catch(explain));
      turn = reply.catch(() => {});
      return reply;
    },
    async close() {},
  };
}

/** @param worker Must offer the `ask` of its own local lane. */
export function workerLane(worker: WorkerPort): Lane {
  const remote = new Remote(worker);
  return {
    get isClosed() {
      return remote.isClosed;
    },
    ask: (request) => remote.call("ask", request),
    close: async () => remote.close(new Error("The model has been disposed of.")),
  };
}

function explain(error: unknown): never {
  if (!String(error).includes("no available backend")) throw error;
  const remedy =
    "See that its .wasm files stand beside the worker's script, and that the browser has WebAssembly SIMD.";
  throw new UdcorefError(`onnxruntime-web did not start (${(error as Error).message}). ${remedy}`);
}
