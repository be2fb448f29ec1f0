/**
 * The code that calls ONNX Runtime, whose `run` blocks its thread. A child process gets `answer` as text, so that it
 * needs no file of ours, even in a bundle. So it uses nothing from outside, and names no inner function.
 */
import type { Dense } from "../../nn/weights.js";

type Data = Dense<Float32Array | Int32Array>["data"];

interface OnnxTensor {
  data: Data;
  dims: number[];
  /** Only later versions have it, and only a tensor on a GPU needs it. */
  dispose?(): void;
}

interface OnnxSession {
  run(feeds: object): Promise<Record<string, OnnxTensor>>;
  release(): Promise<void>;
}

/** What we use of onnxruntime-web, and of onnxruntime-node, whose 1.17.0 has no type declarations. */
export interface Library {
  env: { logLevel: string };
  Tensor: new (data: Data, dims: number[]) => OnnxTensor;
  InferenceSession: { create(model: string | Uint8Array, settings: object): Promise<OnnxSession> };
}

/** A tensor on its way: its numbers, or the name under which the host keeps it. */
export type Sent = { shape: number[] } & ({ data: Data } | { handle: string });

export type Request =
  | { load: number; model: string | Uint8Array; settings: object }
  | { run: number; call: number; feeds: Record<string, Sent>; keep: string[] }
  | { unload: number }
  | { release: string };

export interface HostState {
  library: Library;
  sessions: Map<number, OnnxSession>;
  kept: Map<string, OnnxTensor>;
}

export async function answer(request: Request, { library, sessions, kept }: HostState): Promise<Record<string, Sent>> {
  const outputs: Record<string, Sent> = {};
  if ("load" in request) {
    sessions.set(request.load, await library.InferenceSession.create(request.model, request.settings));
  } else if ("unload" in request) {
    await sessions.get(request.unload)?.release();
    sessions.delete(request.unload);
  } else if ("release" in request) {
    kept.get(request.release)?.dispose?.();
    kept.delete(request.release);
  } else {
    const feeds: Record<string, unknown> = {};
    for (const [name, feed] of Object.entries(request.feeds))
      feeds[name] = "handle" in feed ? kept.get(feed.handle) : new library.Tensor(feed.data, feed.shape);
    for (const [name, tensor] of Object.entries(await (sessions.get(request.run) as OnnxSession).run(feeds))) {
      const [handle, shape] = [`${request.call} ${name}`, [...tensor.dims]];
      if (request.keep.includes(name)) kept.set(handle, tensor);
      outputs[name] = kept.has(handle) ? { handle, shape } : { data: tensor.data, shape };
    }
  }
  return outputs;
}
