import type { Graph, Session } from "./ops.js";
import type { Weights } from "./weights.js";

export type Device = "auto" | "cpu" | "cuda" | "webgpu";

export interface CompileOptions {
  /** On a CPU, run the linear layers in int8. Each row is rounded on its own scale, whatever else is in the batch. */
  int8?: boolean;
  /** On a GPU that has it, compute in float16. */
  float16?: boolean;
  /** The outputs, all matrices, that runs will mostly `keep`. A device must know them in advance. */
  keeps?: string[];
  /** Names this graph and its weights for good. A prepared graph with a key is kept in the cache. */
  cacheKey?: string;
  /** The graph is light. A CPU runs it at once on the caller's thread, rather than queue it behind an encoder. */
  serial?: boolean;
}

/** Something that runs graphs: ONNX Runtime or TensorFlow.js. */
export interface Runtime {
  /** The device in use. Batching windows pays on all but the CPU. */
  readonly device: Exclude<Device, "auto">;
  /** How many calls it computes at the same time; left out, one. */
  readonly lanes?: number;
  compile<Output extends string>(
    graph: Graph<Output>,
    weights: Weights,
    options?: CompileOptions,
  ): Promise<Session<Output>>;
  /** Ends the processes or workers behind it. */
  dispose?(): Promise<void>;
}
