import type { Dense } from "./weights.js";

declare const opaque: unique symbol;

/** A value inside a network. A network cannot read it, so the same code can compute, or record a graph. */
export type Tensor = { readonly [opaque]: true };

/** How training starts a weight that does not exist yet: a constant, or normal with this deviation. */
export type Initial = { fill: number } | { deviation: number };

/**
 * The operations that our networks are written in. Weights are named; prediction finds them, and training
 * creates the missing ones. Unless said otherwise, an operation works on the last axis and keeps the others.
 */
export interface Ops {
  /** Inputs, found by name among the feeds. */
  floats(name: string, rank: number): Tensor;
  indices(name: string, rank: number): Tensor;
  /**
   * The rows of the weight `table` for the ids fed as `name`: [...ids] -> [...ids, width]; `rank` is that of the ids.
   * They are looked up outside the graph, so a large table is never loaded whole and its gradient stays sparse.
   */
  rows(name: string, rank: number, table: string, shape: [rows: number, width: number], initial?: Initial): Tensor;
  weight(name: string, shape: number[], initial?: Initial): Tensor;

  /**
   * Uses `name.weight`, and `name.bias` unless `bias` is false. If `name.lora_a` [rank, inputs] and `name.lora_b`
   * [outputs, rank] exist, their product is added to the weight. `exact` keeps the layer in float32 under int8.
   */
  linear(
    x: Tensor,
    name: string,
    outputs: number,
    options?: { bias?: boolean; initial?: Initial; exact?: boolean },
  ): Tensor;
  /** Uses `name.weight` and `name.bias`. */
  layerNorm(x: Tensor, name: string, epsilon: number): Tensor;
  /** Uses `name.weight`. */
  rmsNorm(x: Tensor, name: string, epsilon: number): Tensor;
  /** Over [batch, length, heads x size]. `bias` is added to the scores: [batch or 1, heads or 1, length or 1, length]. */
  attention(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    options: { heads: number; scale: number; bias?: Tensor; dropout?: number },
  ): Tensor;
  /** Does nothing outside training. */
  dropout(x: Tensor, rate: number): Tensor;

  /** These two broadcast. `add` also takes two tensors of indices. */
  add(a: Tensor, b: Tensor): Tensor;
  mul(a: Tensor, b: Tensor): Tensor;
  scale(x: Tensor, factor: number): Tensor;
  activate(x: Tensor, kind: "relu" | "gelu" | "gelu-tanh" | "sigmoid"): Tensor;
  softmax(x: Tensor): Tensor;
  /** To length 1. */
  normalize(x: Tensor): Tensor;
  /** Both of rank 2, or both of rank 3. */
  matMul(a: Tensor, b: Tensor, options?: { transposeB?: boolean }): Tensor;
  /** The `count` greatest values, the greatest first, and their places as floats. It has no gradient. */
  top(x: Tensor, count: number): [values: Tensor, places: Tensor];
  /** Removes the axis. */
  sum(x: Tensor, axis: number): Tensor;

  concat(parts: Tensor[], axis?: number): Tensor;
  /** Into equal parts. */
  split(x: Tensor, parts: number): Tensor[];
  /** Along the first axis: [n, ...rest] -> [...indices, ...rest]. */
  gather(x: Tensor, indices: Tensor): Tensor;
  /** Along the first axis of a matrix: row i becomes row `i + offset` of `x`, or zeros beyond its ends. */
  shift(x: Tensor, offset: number): Tensor;
  /** 0 keeps the size of that axis, and one -1 takes the rest. */
  reshape(x: Tensor, shape: number[]): Tensor;
  transpose(x: Tensor, axes: number[]): Tensor;
}

/** A static network: it asks `ops` for its inputs, and names its outputs. */
export type Graph<Output extends string = string> = (ops: Ops) => Record<Output, Tensor>;

export type Feeds = Record<string, Dense<Float32Array | Int32Array>>;

/** A graph that is ready to run. Feeds that it does not use are ignored. */
export interface Session<Output extends string = string> {
  /**
   * Calls may overlap. The outputs named in `keep` may stay on the device: the caller reads only their shapes, feeds
   * them to other sessions of the same runtime, and then releases them.
   */
  run(feeds: Feeds, keep?: string[]): Promise<Record<Output, Dense>>;
  dispose(): Promise<void>;
}
