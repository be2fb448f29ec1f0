/** What the trainer needs from an architecture. */
import type * as TF from "@tensorflow/tfjs-core";
import type { Random } from "../core/random.js";
import type { Run } from "../model/backends/tfjs/gradients.js";
import type { TensorFlow } from "../model/backends/tfjs/parameters.js";
import type { Encoder, Window } from "../model/encoders/encoder.js";
import type { Dense, Weights } from "../model/nn/weights.js";
import type { Corpora } from "./corpora.js";
import type { Settings } from "./settings.js";

/** The terms of a loss by name, each a scalar. */
export type Terms = Record<string, TF.Tensor>;

/** A way to run graphs on one set of weights, with the vectors that those give an example's windows. */
export interface Pass {
  run: Run;
  states: Dense;
}

export interface Example {
  words: number;
  windows: Window[];
  /** The terms of the loss, given the windows' vectors. Called once, in the order that the examples were drawn. */
  loss(run: Run, states: Dense): Terms;
  /** In fine-tuning, the terms that keep the model close to the one that it started from. */
  retention?(model: Pass, reference: Pass): Terms;
}

/** One corpus's examples. */
export interface Dataset {
  /** How many there are: the corpus's share of an epoch, and the size that mixing goes by. */
  size: number;
  /** The windows of each, so that a frozen encoder can be run beforehand. */
  windows(): Iterable<Window[]> | AsyncIterable<Window[]>;
  next(): Example | Promise<Example>;
}

export interface FineTuning {
  weights: Weights;
  /** For each new corpus, the known style that it starts from. */
  nearest: Map<string, string>;
}

/** What an architecture builds its datasets from. */
export interface Setup {
  tf: TensorFlow;
  settings: Settings;
  encoder: Encoder;
  /** Whether the encoder's vectors come from a cache. Examples must then use only the windows that `Dataset.windows` lists. */
  frozen: boolean;
  random: Random;
  /** The model's corpora, in the order of their ids; then the training documents of those that have any. */
  corpora: string[];
  documents: Corpora;
  /** The `network` of the model that training continues from. */
  previous?: object;
  fineTuning?: FineTuning;
}

export interface PreparedData {
  /** Goes into `model.json`. */
  network: object;
  /** An entry for each one of `documents`. */
  datasets: Map<string, Dataset>;
  /** In fine-tuning: `previous`, with the settings that need no training. */
  unchanged?: object;
  /** Tensors that replace the starting model's before the first step. */
  weights?: Weights;
  /** Whether the examples have `retention`. */
  retains?: boolean;
}

export interface DatasetBuilder {
  /** The tokens that a pretrained encoder must add to its vocabulary. */
  addedTokens(settings: Settings, corpora: string[], previous?: object): string[];
  prepare(setup: Setup): Promise<PreparedData>;
}

/** Weights with this prefix serve training alone, and are left out of the model. */
export const SIDE = "side.";
/** The weight with a row for each style, after one for none. */
export const STYLE_EMBEDDING = "corpus.embedding";
