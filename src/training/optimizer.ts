import type * as TF from "@tensorflow/tfjs-core";
import type { Parameters } from "../model/backends/tfjs/parameters.js";

/** What one update of one weight depends on, besides its gradient. */
export interface OptimizerStep {
  /** The number of this update, from 1. */
  count: number;
  rate: number;
  /** Decoupled weight decay, as a share of the weight for a rate of 1. */
  decay: number;
  /** Multiplies the gradient first: it averages over the batch, and clips. */
  scale: number;
}

/** An update rule. It keeps its moments in a store of their own, which checkpoints save. */
export interface Optimizer {
  dense(name: string, gradient: TF.Tensor, step: OptimizerStep): void;
  /** Updates the rows of a table that have a gradient. */
  sparse(name: string, rows: ReadonlyMap<number, Float32Array>, step: OptimizerStep): void;
}

export interface OptimizerSettings {
  beta2: number;
  epsilon: number;
  /** Whether TensorFlow is the native library, and not plain JavaScript. */
  native: boolean;
}

export type OptimizerFactory = (parameters: Parameters, moments: Parameters, settings: OptimizerSettings) => Optimizer;
