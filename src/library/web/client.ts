import { UsageError } from "../../core/errors.js";
import { Remote, type WorkerPort } from "../../model/backends/onnx-web/channel.js";
import type { CommonLoadOptions } from "../options.js";
import type { DownloadProgress } from "./download.js";

export interface LoadOptions extends Omit<CommonLoadOptions, "model" | "device" | "runtime"> {
  /** The URL of a model's folder, such as a copy of the package's `models/lite`. It may be relative to the page. */
  model: string | URL;
  /** `cpu` is WebAssembly. `auto`, the default, takes WebGPU where the browser has a GPU that works. */
  device?: "auto" | "cpu" | "webgpu";
  /** Told of the model's download. Of a cached model it is told nothing. */
  onProgress?(progress: DownloadProgress): void;
}

/** What the worker tells while it loads. */
export type LoadNews = DownloadProgress | { warning: string };

declare const self: { document?: { baseURI: string }; location: { href: string } };

/** Starts a worker, and has it load the model. The worker checks the options, as Node does. */
export async function connect(startWorker: () => WorkerPort, options: LoadOptions) {
  const { model, signal, onProgress, warn, ...settings } = options ?? {};
  const folder = folderOf(model);
  const hear = (news: LoadNews) => ("warning" in news ? warn?.(news.warning) : onProgress?.(news));
  const remote = new Remote(startWorker());
  // Its own workers end with it.
  const close = () => remote.close(new UsageError("The model has been disposed of. Load it again."));
  try {
    const device: "cpu" | "webgpu" = await remote.call(
      "load",
      { ...settings, model: folder },
      { signal, onProgress: hear },
    );
    return { remote, device, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** An absolute URL that ends in a slash. */
function folderOf(model: unknown): string {
  if (!model || !(typeof model === "string" || model instanceof URL)) {
    throw new UsageError('load needs the URL of a model\'s folder, as in load({ model: "/models/lite" }).');
  }
  const url = new URL(model, self.document?.baseURI ?? self.location.href);
  url.pathname = url.pathname.replace(/(?:\/model\.json|\/)?$/, "/");
  return url.href;
}
