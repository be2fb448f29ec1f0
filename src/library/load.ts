import { createCatalogue } from "../../blocks/index.js";
import type { Device } from "../model/nn/runtime.js";
import { completeContext } from "../pipeline/blocks/context.js";
import { resolveOptions } from "../pipeline/blocks/parameters.js";
import { checkOptions, type Schema } from "./options.js";
import { Resident } from "./resident.js";
import { createResolver, type Resolver } from "./resolver.js";

export interface LoadOptions {
  /** `lite` (the default), `base`, `large`, a folder or a hub id. */
  model?: string;
  /** The corpus whose annotation style to follow, such as `en_gum`. */
  corpus?: string;
  /** The least probability of a link. A higher one trades recall for precision. */
  threshold?: number;
  /** Whether to keep entities that are mentioned only once. */
  singletons?: boolean;
  /** Known entities, each as the list of its names, or a file of them. */
  cast?: string | readonly (readonly string[])[];
  device?: Device;
  /** The ISO 639 code of the texts' language. By default, each text's words tell. */
  language?: string;
  /** The threads that the model may use. By default, all cores. */
  threads?: number;
  /** Stops the loading. */
  signal?: AbortSignal;
}

const CAST: Schema = { type: "array", items: { type: "array", items: { type: "string" } } };

/** Loads a model for resolving coreference in plain text. */
export async function load(options: LoadOptions = {}): Promise<Resolver> {
  const catalogue = createCatalogue();
  const [tokenize, predict] = [await catalogue.get("Tokenize"), await catalogue.get("CorefPredict")];
  // The blocks check the values of their own parameters.
  const names = [...Object.keys(predict.parameters), "language", "threads", "signal"];
  checkOptions("load", options, {
    ...Object.fromEntries(names.map((name) => [name, {}])),
    cast: typeof options?.cast === "string" ? {} : CAST,
  });
  const { language, threads, signal, cast, ...prediction } = options;
  const steps = [
    { block: tokenize, options: resolveOptions(tokenize, { language }) },
    { block: predict, options: Object.assign(resolveOptions(predict, prediction), { cast }) },
  ];
  const resident = await Resident.start(steps, completeContext({ threads, signal }));
  return createResolver({
    predict: (make, signal) => resident.run(make, signal),
    dispose: () => resident.dispose(),
  });
}
