import { checkOptions, defaultsOf } from "../core/options/check.js";
import { silent } from "../core/reporter.js";
import { EXTRACTORS } from "../text/sources/source.js";
import { callMethod } from "./answering.js";
import { CallQueue } from "./call-queue.js";
import { openEngine } from "./engine.js";
import { loadedModel, type Resolver } from "./loaded-model.js";
import { type CommonLoadOptions, loadOptions } from "./options.js";

export interface LoadOptions extends Omit<CommonLoadOptions, "cast"> {
  /** Known entities, each as the list of its names, or a file of them. */
  cast?: string | CommonLoadOptions["cast"];
}

/** Loads a model for resolving coreference in text. */
export async function load(options: LoadOptions = {}): Promise<Resolver> {
  const checked = checkOptions<CommonLoadOptions>(await withCastRead(options), loadOptions, { name: "load" });
  const settings = { ...defaultsOf(loadOptions), ...checked } as CommonLoadOptions & { model: string[] };
  const { threads, signal, warn = silent.warn } = settings;
  signal?.throwIfAborted();
  const caller = { ...silent, warn, signal, threads, isResident: true };
  const { withSpareLane } = await import("../model/backends/onnx-node/lane.js");
  const engine = await withSpareLane(async () => {
    const { loadModel } = await import("../model/store/load.js");
    return openEngine(settings, (all) => loadModel(all.model, all, caller));
  });
  const queue = new CallQueue(engine);
  // The signal stops only the loading.
  caller.signal = undefined;
  return loadedModel(
    (name, input, given) => callMethod(queue, name, input, given, { extractors: EXTRACTORS }),
    () => queue.dispose(),
  );
}

async function withCastRead(options: LoadOptions): Promise<LoadOptions> {
  if (typeof options?.cast !== "string") return options;
  const { readCast } = await import("./cast-file.js");
  return { ...options, cast: await readCast(options.cast) };
}
