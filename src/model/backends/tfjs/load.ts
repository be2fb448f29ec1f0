import { createRequire } from "node:module";
import util from "node:util";
import type { Reporter } from "../../../core/reporter.js";
import { cachePath } from "../../../disk/folders.js";
import { findOwnPackage, findPackage, firstLine } from "../../../disk/packages.js";
import { hasNvidiaDriver } from "../../../disk/platform.js";

export const NATIVE_TENSORFLOW = "@tensorflow/tfjs-node-gpu";

export interface Backend {
  tf: typeof import("@tensorflow/tfjs-core");
  /** False on the plain JavaScript backend. */
  native: boolean;
  gpu: boolean;
}

let loaded: Promise<Backend> | undefined;

/** TensorFlow.js on the best backend at hand. It starts once in a process, so only the first `threads` counts. */
export function loadTensorFlow(reporter: Reporter & { threads?: number }): Promise<Backend> {
  loaded ??= (async () => {
    try {
      return loadNativeTensorFlow(reporter.threads);
    } catch (error) {
      reporter.warn(
        `TensorFlow runs in plain JavaScript, which is very slow (${firstLine(error)}). Run "udcoref setup training".`,
      );
    }
    const tf = await import("./plain.js");
    tf.enableProdMode(); // or the backend prints a banner
    await tf.setBackend("cpu");
    return { tf, native: false, gpu: false };
  })();
  return loaded;
}

/** Throws if the native backend is absent or does not start. */
export function loadNativeTensorFlow(threads?: number): Backend {
  const entry = findPackage(NATIVE_TENSORFLOW, cachePath("tensorflow")) ?? findOwnPackage(NATIVE_TENSORFLOW);
  if (!entry) throw new Error("the native backend is not installed");
  // With a GPU, its warnings say why that stays unused, or will take half an hour to start. Without, they are noise.
  process.env.TF_CPP_MIN_LOG_LEVEL ??= hasNvidiaDriver() ? "1" : "3";
  process.env.TF_FORCE_GPU_ALLOW_GROWTH ??= "true";
  // Left to itself, TensorFlow takes oneDNN's faster products only on processors with AVX-512.
  if (process.arch === "x64") process.env.TF_ENABLE_ONEDNN_OPTS ??= "1";
  if (threads) process.env.TF_NUM_INTRAOP_THREADS = process.env.OMP_NUM_THREADS = String(threads);
  // The backend calls these two, which Node 22 warns of and Node 23 removed.
  Object.assign(util, { isArray: Array.isArray, isNullOrUndefined: (x: unknown) => x === null || x === undefined });

  const requireBeside = createRequire(entry);
  const tf: Backend["tf"] = requireBeside("@tensorflow/tfjs");
  tf.enableProdMode();
  requireBeside(entry);
  return { tf, native: true, gpu: (tf.backend() as unknown as { isUsingGpuDevice: boolean }).isUsingGpuDevice };
}
