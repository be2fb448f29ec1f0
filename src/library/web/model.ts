/** The model as it lives in the worker. */

import type { Document } from "../../core/document.js";
import { silent } from "../../core/reporter.js";
import { languageCode } from "../../lang/languages.js";
import type { Call, WorkerPort } from "../../model/backends/onnx-web/channel.js";
import { cpuRuntime, findGpu, gpuRuntime } from "../../model/backends/onnx-web/runtime.js";
import { openModel } from "../../model/model.js";
import type { Runtime } from "../../model/nn/runtime.js";
import { peopleRules } from "../../people/index.js";
import { textDocument } from "../../text/sources/read.js";
import { tokenize } from "../../text/splitting/tokenize.js";
import { type DownloadProgress, downloadModel } from "./download.js";
import type { Settings } from "./options.js";
import { Storage } from "./storage.js";

declare const navigator: { hardwareConcurrency: number };
declare const location: { href: string };
declare const Worker: new (url: string, options: { type: "module" }) => WorkerPort;

/** Each holds its own copy of the encoder, and a phone has more cores than memory. */
const MOST_LANES = 4;
/** In milliseconds, for fetching the runtime for WebGPU and trying it. A driver may hang rather than fail. */
const GPU_PATIENCE = 60_000;

export interface WebModel {
  device: Runtime["device"];
  /** Tokenizes the documents, and finds their coreference. */
  predict(documents: Document[], signal?: AbortSignal): Promise<Document[]>;
}

export async function loadWebModel(settings: Settings, call: Call<DownloadProgress>): Promise<WebModel> {
  const { model: url, device = "auto", threads, language, people = true, cast, ...prediction } = settings;
  if (language && language !== "auto") languageCode(language);
  const storage = new Storage(new URL(url));
  const options = { ...prediction, rules: people ? peopleRules({ cast }) : undefined };
  const stored = downloadModel(storage, call);
  stored.catch(() => {}); // it is awaited once a runtime has been started

  async function open(runtime: Runtime): Promise<WebModel> {
    const model = await openModel([await stored], runtime, options, { ...silent, warn: console.warn });
    return {
      device: runtime.device,
      async predict(documents, signal) {
        for (const document of documents) tokenize(document, { language });
        await model.predict(documents, signal);
        return documents;
      },
    };
  }

  const adapter = device === "cpu" ? undefined : await findGpu();
  if (device === "webgpu") return open(gpuRuntime(storage.prepare, adapter));
  // A fallback adapter is a GPU in software, far slower than WebAssembly.
  if (adapter && !adapter.info?.isFallbackAdapter) {
    await stored;
    const trial = open(gpuRuntime(storage.prepare, adapter)).then(ifItWorks, () => undefined);
    const model = await Promise.race([trial, new Promise<void>((giveUp) => setTimeout(giveUp, GPU_PATIENCE))]);
    if (model) return model;
  }
  const lanes = threads ?? Math.min(navigator.hardwareConcurrency, MOST_LANES);
  // A lane is another instance of this worker's script.
  return open(cpuRuntime(storage.prepare, lanes, () => new Worker(location.href, { type: "module" })));
}

/** Drivers differ, and only a computation shows that one does ours right. */
async function ifItWorks(model: WebModel): Promise<WebModel | undefined> {
  const sample = textDocument("Maria Lopez said that she would sell her house.");
  await model.predict([sample]).catch(() => {});
  return sample.entities.some(({ mentions }) => mentions.length > 1) ? model : undefined;
}
