/** `udcoref/web`: the library in a browser. All but this thin end of it runs in a worker. */

import { UsageError } from "../../core/errors.js";
import type { WorkerPort } from "../../model/backends/onnx-web/channel.js";
import { loadedModel, type Resolver } from "../loaded-model.js";
import type { ResolveOptions } from "../options.js";
import { connect, type LoadOptions } from "./client.js";

export type { Answer, AnswerEntity, AnswerMention } from "../../answer/answer.js";
export type { Chunk } from "../../answer/chunks/chunks.js";
export type { ChunkOptions, RewriteOptions } from "../../answer/rewriting/options.js";
export type { Edit, Rewritten } from "../../answer/rewriting/rewrite.js";
export { UdcorefError, UsageError } from "../../core/errors.js";
export type { Conversation, ConversationOptions, ResolvedTurn } from "../conversation/conversation.js";
export type { SavedConversation } from "../conversation/saved-schema.js";
export type { Input } from "../inputs.js";
export type { DownloadProgress } from "./download.js";
export type { LoadOptions, ResolveOptions };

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

  async function send(name: string, input: unknown, given?: ResolveOptions): Promise<unknown> {
    if (disposal) throw new UsageError("The model has been disposed of. Load it again.");
    const [callback] = Object.entries(given ?? {}).find(([, value]) => typeof value === "function") ?? [];
    if (callback)
      throw new UsageError(`${name}: ${callback} is a function, which cannot go to a worker. Leave it out.`);
    // A signal cannot be sent. The worker judges all else, as Node does.
    const options = given?.signal ? { ...given, signal: undefined } : given;
    const call = remote.call("call", { name, input, options }, { signal: given?.signal });
    calls.add(call);
    return call.finally(() => calls.delete(call));
  }
  return { ...loadedModel(send, () => (disposal ??= Promise.allSettled(calls).then(close))), device };
}
