/** What every architecture is given, and gives, in order to predict. */
import type { Document } from "../../core/document.js";
import type { Encoder, Window } from "../encoders/encoder.js";
import type { Feeds, Graph } from "../nn/ops.js";
import type { Dense, Weights } from "../nn/weights.js";
import type { Manifest } from "./manifest.js";
import type { Rules } from "./prediction.js";

/** One model of an ensemble, on some runtime. */
export interface Member {
  manifest: Manifest;
  encoder: Encoder;
  weights: Weights;
  /** The padded subwords in one batch, or 0 where each window is encoded on its own. */
  budget: number;
  /** How many calls its runtime computes at the same time. */
  lanes: number;
  /** The windows' vectors, one after another. With `keep`, they may stay on the device. */
  encode(windows: Window[], keep?: boolean): Promise<Dense>;
  /** Begins to prepare a graph that `run` will need, while the encoder loads. */
  prepare?(name: string, graph: Graph, keep?: string[]): unknown;
  /** Runs a graph, which is prepared only the first time that its name is given. `keep` is as for a `Session`. */
  run(name: string, graph: Graph, feeds: Feeds, keep?: string[]): Promise<Record<string, Dense>>;
}

/** CorefPredict's parameters say what these mean. */
export interface PredictOptions {
  corpus?: string;
  mode?: "exact" | "fast";
  mentions?: "predict" | "given";
  zeros?: "auto" | "predict" | "given";
  singletons?: boolean;
  threshold?: number;
  bonus?: number;
  columns?: boolean;
  segment?: number;
  depth?: number;
  decoding?: "greedy";
  memory?: number;
  cast?: unknown;
  rules?: Rules;
  /** Hears why a document's style is in doubt. */
  notice?(message: string): void;
}

export interface Predictor {
  /**
   * Replaces the documents' coreference. Of what they had, it reads the spans under `mentions=given`, and else nothing.
   * Calls may overlap, and then share batches.
   */
  predict(documents: Document[], signal?: AbortSignal): Promise<void>;
}

/** A predictor that has all the documents of a call in progress at once. A call ends only when each of them has. */
export function predictEach(predict: (document: Document, signal?: AbortSignal) => Promise<void>): Predictor {
  return {
    async predict(documents, signal) {
      for (const outcome of await Promise.allSettled(documents.map((document) => predict(document, signal))))
        if (outcome.status === "rejected") throw outcome.reason;
    },
  };
}
