import { UsageError } from "../../core/errors.js";
import { checkOptions, type Schema } from "../options.js";
import type { DownloadProgress } from "./download.js";

export interface LoadOptions {
  /** The URL of a model's folder, such as a copy of the package's `models/lite`. It may be relative to the page. */
  model: string | URL;
  /** The corpus whose annotation style to follow, such as `en_gum`. */
  corpus?: string;
  /** The least probability of a link. A higher one trades recall for precision. */
  threshold?: number;
  /** Whether to keep entities that are mentioned only once. */
  singletons?: boolean;
  /** Whether to apply the rules for people and dialogue. By default they are. */
  people?: boolean;
  /** Known entities, each as the list of its names. */
  cast?: string[][];
  /** `exact` computes in float32, and `fast` in int8 or float16. By default, as the model says. */
  mode?: "exact" | "fast";
  /** `cpu` is WebAssembly. `auto`, the default, takes WebGPU where the browser has a GPU that works. */
  device?: "auto" | "cpu" | "webgpu";
  /** The ISO 639 code of the texts' language. By default, each text's words tell. */
  language?: string;
  /** The workers that run the encoder. By default, one for each core, up to four. */
  threads?: number;
  /** Told of the model's download. Of a cached model it is told nothing. */
  onProgress?(progress: DownloadProgress): void;
  /** Stops the loading. */
  signal?: AbortSignal;
}

/** What the worker is sent. The URL is absolute, and ends in a slash. */
export type Settings = Omit<LoadOptions, "onProgress" | "signal"> & { model: string };

const SCHEMAS: Record<keyof LoadOptions, Schema> = {
  model: {},
  corpus: { type: "string" },
  threshold: { type: "number", minimum: 0, maximum: 1 },
  singletons: { type: "boolean" },
  people: { type: "boolean" },
  cast: { type: "array", items: { type: "array", items: { type: "string" } } },
  mode: { type: "string", enum: ["exact", "fast"] },
  device: { type: "string", enum: ["auto", "cpu", "webgpu"] },
  language: { type: "string" },
  threads: { type: "integer", minimum: 1, maximum: 64 },
  onProgress: {},
  signal: {},
};

declare const self: { document?: { baseURI: string }; location: { href: string } };

export function settingsOf(options: LoadOptions): Settings {
  checkOptions("load", options ?? {}, SCHEMAS);
  const { model, onProgress: _, signal: __, ...settings } = options ?? {};
  if (!model || !(typeof model === "string" || model instanceof URL)) {
    throw new UsageError('load needs the URL of a model\'s folder, as in load({ model: "/models/lite" }).');
  }
  if (settings.cast && settings.people === false) {
    throw new UsageError("load: cast needs the rules that people: false turns off. Leave one out.");
  }
  const url = new URL(model, self.document?.baseURI ?? self.location.href);
  url.pathname = url.pathname.replace(/(?:\/model\.json|\/)?$/, "/");
  return { ...settings, model: url.href };
}
