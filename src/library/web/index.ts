/** `udcoref/web`: the library in a browser. All but this thin end of it runs in a worker. */

import { UsageError } from "../../core/errors.js";
import type { WorkerPort } from "../../model/backends/onnx-web/channel.js";
import type { ResolveOptions, Resolver } from "../resolver.js";
import { connect } from "./client.js";
import type { LoadOptions } from "./options.js";

export type { Answer, AnswerEntity, AnswerMention } from "../../answer/answer.js";
export { UdcorefError, UsageError } from "../../core/errors.js";
export type { Chunk, ChunkOptions, Edit, Input, ResolveOptions, RewriteOptions, Rewritten } from "../resolver.js";
export type { DownloadProgress } from "./download.js";
export type { LoadOptions };

export interface WebResolver extends Resolver {
  /** Where the model runs. `cpu` is WebAssembly. */
  readonly device: "cpu" | "webgpu";
}

declare const Worker: new (url: URL, options: { type: "module" }) => WorkerPort;

/** Downloads a model, or finds it in the browser's cache, and loads it in a worker. */
export async function load(options: LoadOptions): Promise<WebResolver> {
  // Vite and webpack know a worker by exactly this form.
  const start = () => new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  const { remote, device, close } = await connect(start, options);
  const calls = new Set<Promise<unknown>>();
  let disposal: Promise<void> | undefined;

  const method = (name: string) => async (input: unknown, given?: ResolveOptions) => {
    if (disposal) throw new UsageError("The model has been disposed of. Load it again.");
    // A signal cannot be sent. The worker judges all else, as Node does.
    const options = given?.signal ? { ...given, signal: undefined } : given;
    const call = remote.call<never>(name, { input, options }, { signal: given?.signal });
    calls.add(call);
    return call.finally(() => calls.delete(call));
  };
  return {
    device,
    resolve: method("resolve"),
    rewrite: method("rewrite"),
    chunk: method("chunk"),
    dispose: () => (disposal ??= Promise.allSettled(calls).then(close)),
  };
}
