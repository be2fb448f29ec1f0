/** The model as it lives in the worker. */

import { checkOptions, defaultsOf } from "../../core/options/check.js";
import { silent } from "../../core/reporter.js";
import type { Call, WorkerPort } from "../../model/backends/onnx-web/channel.js";
import { cpuRuntime, findGpu, gpuRuntime } from "../../model/backends/onnx-web/runtime.js";
import { openModel } from "../../model/model.js";
import type { Runtime } from "../../model/nn/runtime.js";
import { textDocument } from "../../text/sources/read.js";
import { type Engine, openEngine } from "../engine.js";
import { type CommonLoadOptions, loadOptions } from "../options.js";
import type { LoadNews } from "./client.js";
import { downloadModel } from "./download.js";
import { Storage } from "./storage.js";

declare const navigator: { hardwareConcurrency: number };
declare const location: { href: string };
declare const Worker: new (url: string, options: { type: "module" }) => WorkerPort;

/** Each holds its own copy of the encoder, and a phone has more cores than memory. */
const MOST_LANES = 4;
/** In milliseconds, for fetching the runtime for WebGPU and trying it. A driver may hang rather than fail. */
const GPU_PATIENCE = 60_000;

const { runtime: _, ...portableOptions } = loadOptions;
const OPTIONS = {
  ...portableOptions,
  model: { type: "string", description: "The URL of a model's folder." },
  device: { ...loadOptions.device, enum: ["auto", "cpu", "webgpu"] },
} as const;

type WebEngine = Engine & Pick<Runtime, "device">;

export async function loadWebEngine(options: object, call: Call<LoadNews>): Promise<WebEngine> {
  const checked = checkOptions<CommonLoadOptions & { model: string }>(options, OPTIONS, { name: "load" });
  const settings = { ...defaultsOf(OPTIONS), ...checked };
  const { device, threads } = settings;
  const storage = new Storage(new URL(settings.model));
  const stored = downloadModel(storage, call);
  stored.catch(() => {}); // it is awaited once a runtime has been started
  const reporter = { ...silent, warn: (warning: string) => call.onProgress?.({ warning }) };

  const open = async (runtime: Runtime): Promise<WebEngine> => ({
    ...(await openEngine(settings, async (all) => openModel([await stored], runtime, all, reporter))),
    device: runtime.device,
  });

  const adapter = device === "cpu" ? undefined : await findGpu();
  if (device === "webgpu") return open(gpuRuntime(storage.prepare, adapter));
  // A fallback adapter is a GPU in software, far slower than WebAssembly.
  if (adapter && !adapter.info?.isFallbackAdapter) {
    await stored;
    const trial = open(gpuRuntime(storage.prepare, adapter)).then(ifItWorks, () => undefined);
    const engine = await Promise.race([trial, new Promise<void>((giveUp) => setTimeout(giveUp, GPU_PATIENCE))]);
    if (engine) return engine;
  }
  const lanes = threads ?? Math.min(navigator.hardwareConcurrency, MOST_LANES);
  // A lane is another instance of this worker's script.
  return open(cpuRuntime(storage.prepare, lanes, () => new Worker(location.href, { type: "module" })));
}

/** Drivers differ, and only a computation shows that one does ours right. */
async function ifItWorks(engine: WebEngine): Promise<WebEngine | undefined> {
  const sample = textDocument("Maria Lopez said that she would sell her house.");
  await engine.run([sample], {}).catch(() => {});
  return sample.entities.some(({ mentions }) => mentions.length > 1) ? engine : undefined;
}
