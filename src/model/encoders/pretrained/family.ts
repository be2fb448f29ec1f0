import { UdcorefError } from "../../../core/errors.js";
import type { Feeds, Ops, Tensor } from "../../nn/ops.js";

/** A model's `config.json`, under Transformers' names. */
export type Config = Record<string, unknown> & { model_type?: string };

/** What differs between the families. Tensors keep Transformers' names, after one `encoder.`. */
export interface Network {
  family: "bert" | "t5";
  width: number;
  depth: number;
  maxLength: number;
  /** The subwords' embeddings. */
  table: string;
  /** Every tensor that the network reads. */
  tensors: string[];
  /** What it needs beside the subwords and the mask, for windows of this length. */
  feeds(length: number): Feeds;
  /** From the subwords' embeddings to the first layer's input. */
  embed(ops: Ops, subwords: Tensor): Tensor;
  /** `mask` is added to the attention scores: [batch, 1, 1, length]. Windows without padding need none. */
  layers(ops: Ops, x: Tensor, mask: Tensor | undefined, from: number, to: number): Tensor;
}

/** Reads a number of the configuration; without a fallback it must be there. */
export function setting(config: Config, key: string, fallback?: number): number {
  const value = config[key] ?? fallback;
  if (typeof value === "number") return value;
  throw new UdcorefError(`the encoder's config.json has no number "${key}". Check that the file is complete.`);
}

export function keptLayers(all: number, asked = all): number {
  if (Number.isInteger(asked) && asked >= 1 && asked <= all) return asked;
  throw new UdcorefError(`the encoder has ${all} layers, so ${asked} of them cannot be kept. Choose 1 to ${all}.`);
}

const ACTIVATIONS = new Map<unknown, Parameters<Ops["activate"]>[1]>([
  ["relu", "relu"],
  ["gelu", "gelu"],
  ["gelu_new", "gelu-tanh"],
  ["gelu_pytorch_tanh", "gelu-tanh"],
]);

export function activation(name: unknown): Parameters<Ops["activate"]>[1] {
  const kind = ACTIVATIONS.get(name);
  if (!kind) throw new UdcorefError(`the encoder uses the activation "${name}", which is not supported.`);
  return kind;
}

export const range = (length: number) => Array.from({ length }, (_, i) => i);
