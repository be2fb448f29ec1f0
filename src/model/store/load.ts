/** Opens models by name, on a runtime of this machine. */
import { availableParallelism } from "node:os";
import { UdcorefError } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import { checkModels, type Described, type Model, type ModelOptions, openModel } from "../model.js";
import type { Device, Runtime } from "../nn/runtime.js";
import { encoderFiles } from "./encoders.js";
import { readManifest, readModel } from "./folder.js";
import { locateModel } from "./locate.js";

export interface LoadOptions extends ModelOptions {
  device?: Device;
  runtime?: "onnx" | "tensorflow";
}

/** A resident caller has others to serve, so even with one thread the encoder may not block it. */
type Caller = Reporter & { threads?: number; isResident?: boolean };

/** Opens one model, or several as an ensemble. */
export async function loadModel(names: string[], options: LoadOptions, caller: Caller): Promise<Model> {
  const described: Described[] = [];
  for (const name of names) {
    const folder = await locateModel(name, caller);
    described.push({ folder, manifest: await readManifest(folder) });
  }
  checkModels(described, options);
  // The runtime's first process starts while the weights are checked.
  const runtime = await openRuntime(options, described[0].manifest.encoder.kind === "pretrained", caller);
  const read = async ({ folder, manifest }: Described) => ({
    ...(await readModel(folder, manifest)),
    files: encoderFiles(caller, folder),
  });
  const models = await Promise.all(described.map(read)).catch(async (error) => {
    await runtime.dispose?.();
    throw error;
  });
  return openModel(models, runtime, options, caller);
}

async function openRuntime(
  { runtime, device = "auto" }: LoadOptions,
  isHeavy: boolean,
  caller: Caller,
): Promise<Runtime> {
  if (runtime !== "tensorflow") {
    const { openOnnxRuntime } = await import("../backends/onnx-node/runtime.js");
    const { threads = availableParallelism(), isResident = false } = caller;
    const apart = isHeavy && (threads > 1 || isResident);
    return openOnnxRuntime({ device, threads, apart, isOneOff: !isResident }, caller);
  }
  const { loadTensorFlow } = await import("../backends/tfjs/load.js");
  const { tensorFlowRuntime } = await import("../backends/tfjs/runtime.js");
  const { tf, gpu } = await loadTensorFlow(caller);
  const opened = tensorFlowRuntime(tf, gpu);
  if (device !== "auto" && device !== opened.device) {
    throw new UdcorefError(
      `TensorFlow runs on ${opened.device} here, not on ${device}. "udcoref setup" says what is missing.`,
    );
  }
  return opened;
}
