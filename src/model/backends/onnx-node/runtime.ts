import { availableParallelism } from "node:os";
import { isMainThread } from "node:worker_threads";
import { UdcorefError } from "../../../core/errors.js";
import type { Reporter } from "../../../core/reporter.js";
import { firstLine } from "../../../disk/packages.js";
import type { Device, Runtime } from "../../nn/runtime.js";
import { weightsOf } from "../../nn/weights.js";
import { Pool } from "../onnx/pool.js";
import { type Binding, onnxRuntime, SESSION_SETTINGS } from "../onnx/runtime.js";
import { type Gpu, libraryPath, preferredGpus } from "./devices.js";
import { GuestLane } from "./guest.js";
import { cpuLane, localLane, ProcessLane } from "./lane.js";
import { prepare } from "./prepare.js";

/** Lanes scale better than threads within a call, but each holds its own copy of the encoder. */
const MOST_LANES = 4;
/** A GPU's lane keeps the log, which tells more of a failure than the exception does. */
const LOG_ERRORS = 3;

export interface OpenOptions {
  device?: Device;
  threads?: number;
  /** On a CPU, run all but `serial` graphs in child processes, which leaves this thread free. A GPU always has one. */
  apart?: boolean;
  /** Whether it serves one run, which may be short. The caller then goes on while a lane loads the graphs. */
  isOneOff?: boolean;
}

/** `auto` takes a GPU that `udcoref setup` found to be worth it, if that still works, and else the CPU. */
export async function openOnnxRuntime(
  { device = "auto", threads = availableParallelism(), apart = false, isOneOff = false }: OpenOptions,
  reporter: Reporter,
): Promise<Runtime> {
  const gpus = device === "auto" ? preferredGpus() : device === "cpu" ? [] : [device];
  for (const gpu of gpus) {
    try {
      return await openGpu(gpu, threads, reporter);
    } catch (error) {
      const message = `device=${gpu} is not available: ${firstLine(error)}.`;
      if (device !== "auto") throw new UdcorefError(`${message} Run "udcoref setup ${gpu}", or give device=cpu.`);
      reporter.warn(`${message} Going on without it.`);
    }
  }
  return openCpu(threads, apart, isOneOff, reporter);
}

function openCpu(threads: number, apart: boolean, isOneOff: boolean, reporter: Reporter): Runtime {
  const path = libraryPath("cpu");
  const lanes = apart ? Math.ceil(threads / Math.ceil(threads / MOST_LANES)) : 1;
  // ONNX Runtime's binding can be loaded once in a process, and ending a thread that runs it aborts the program.
  // So a worker thread never loads it.
  const ownLane = () => (isMainThread ? localLane(path) : new ProcessLane(path));
  const away = new Pool(apart ? () => cpuLane(path) : ownLane, lanes);
  const first = away.warm();
  const isHasty = apart && isOneOff && isMainThread;
  const here = apart ? new Pool(isHasty ? () => new GuestLane(first, ownLane()) : ownLane) : away;
  here.warm();
  // Any answer shows that the process has loaded ONNX Runtime.
  const started = isHasty ? first.ask({ release: "" }) : undefined;
  started?.catch(() => {});
  const settings = (count: number) => ({ executionProviders: ["cpu"], intraOpNumThreads: count });
  const [light, heavy] = [
    loader(here, settings(1), reporter, started),
    loader(away, settings(Math.floor(threads / lanes)), reporter, started),
  ];
  return onnxRuntime({
    device: "cpu",
    lanes,
    load: (recording, options) => (options.serial ? light : heavy)(recording, options),
    async dispose() {
      await Promise.all([away.close(), isMainThread || here.close()]);
    },
  });
}

/** Only a computation shows that the provider, its libraries and the driver are all there. */
export async function openGpu(gpu: Gpu, threads: number, reporter: Reporter): Promise<Runtime> {
  const path = libraryPath(gpu);
  const pool = new Pool(() => new ProcessLane(path), 1, true);
  const settings = {
    executionProviders: [gpu],
    intraOpNumThreads: threads,
    logSeverityLevel: LOG_ERRORS,
    // On a GPU each needless node is a launch, and a start is slow anyway.
    graphOptimizationLevel: "basic",
  };
  const load = loader(pool, settings, reporter);
  const runtime = onnxRuntime({ device: gpu, load, dispose: () => pool.close() });
  try {
    const session = await runtime.compile((ops) => ({ y: ops.scale(ops.floats("x", 1), 2) }), weightsOf(new Map()));
    const { y } = await session.run({ x: { data: Float32Array.of(21), shape: [1] } }).finally(session.dispose);
    if (y.data[0] !== 42) throw new Error("it computes wrongly");
    return runtime;
  } catch (error) {
    await pool.close();
    throw error;
  }
}

/** @param started If given, only this is waited for. A graph that fails to load then fails its first run. */
function loader(
  pool: Pool,
  settings: { executionProviders: string[]; intraOpNumThreads: number; logSeverityLevel?: number },
  reporter: Reporter,
  started?: Promise<unknown>,
): Binding["load"] {
  return async (recording, { cacheKey, keeps = [] }) => {
    // The binding has buffers for WebGPU alone. What CUDA keeps waits in its lane's memory.
    const places = settings.executionProviders.includes("webgpu") &&
      keeps.length > 0 && {
        preferredOutputLocation: Object.fromEntries(keeps.map((name) => [`out:${name}`, "gpu-buffer"])),
      };
    const { model, remove } = await prepare(recording, cacheKey, reporter);
    const opening = pool.open(model, { ...SESSION_SETTINGS, ...settings, ...places });
    const opened = opening.catch(() => undefined);
    const dispose = () => opened.then((session) => session?.dispose()).finally(remove);
    try {
      await (started ?? opening);
      return { run: async (feeds, keep) => (await opening).run(feeds, keep), dispose };
    } catch (error) {
      await dispose();
      throw error;
    }
  };
}
