import { UdcorefError } from "../../../core/errors.js";
import type { Feeds, Ops, Tensor } from "../../nn/ops.js";
import { overlay, type Weights, weightsOf } from "../../nn/weights.js";
import { bert } from "./bert.js";
import type { Config, Network } from "./family.js";
import { type EncoderFiles, type OpenFiles, readJson } from "./files.js";
import { loadSubwords, type Subwords } from "./subwords.js";
import { t5 } from "./t5.js";
import { encoderName, renamed } from "./weight-names.js";

export interface PretrainedSpec {
  /** A hub id or a folder. */
  id: string;
  revision?: string;
  /** Keeps only this many of the lower layers. */
  layers?: number;
  addedTokens?: string[];
  /** Where the tokenizer is, if not with the encoder. */
  tokenizer?: { id: string; revision?: string };
  /** Splits words as Transformers 5.2 does: with no normalizer, and no bytes for unknown characters. */
  vocabularyOnly?: boolean;
}

export interface Pretrained {
  /** With the revision pinned, to be stored with a model. */
  spec: PretrainedSpec;
  /** Changes whenever the encoder's own files do, for the keys of caches. */
  stamp: string;
  family: "bert" | "t5";
  width: number;
  /** The layers kept. */
  depth: number;
  maxLength: number;
  /** The model's own tensors over the hub's. Every name starts with `encoder.`. */
  weights: Weights;
  /** -1 for the embeddings, else the layer from 0. A final norm belongs to the last. */
  layerOf(name: string): number;
  /** Words are only ever text: an added token's id comes from `added` alone. */
  tokenizer: Subwords & { added(token: string): number };
  /** Pads a batch to its longest window. */
  feeds(windows: number[][]): Feeds;
  /** [batch, length, width] */
  embed(ops: Ops): Tensor;
  /** Applies the layers `from` up to, but not including, `to`. Unless `padded`, it ignores the mask. */
  layers(ops: Ops, x: Tensor, from: number, to: number, padded?: boolean): Tensor;
}

/** An encoder whose tokenizer is still to be read. That takes long enough to do while the runtime loads the network. */
export interface PretrainedNetwork extends Omit<Pretrained, "tokenizer"> {
  withTokenizer(): Promise<Pretrained>;
}

/** The rows of the added tokens, whose ids follow the last row of the subwords' table. */
export const ADDED_TABLE = "encoder.added.weight";
/** Within float16's range. */
const MASKED = -3e4;

const FAMILIES = new Map([
  ...["bert", "roberta", "xlm-roberta", "camembert", "rembert"].map((type) => [type, bert] as const),
  ...["t5", "mt5", "umt5"].map((type) => [type, t5] as const),
]);

/** `own` holds a model folder's tensors. What is among them is not downloaded. */
export async function openPretrained(spec: PretrainedSpec, open: OpenFiles, own?: Weights): Promise<PretrainedNetwork> {
  const files = await open(spec);
  const { content: config } = await readJson<Config>(files, "config.json");
  const family = FAMILIES.get(config.model_type ?? "");
  if (!family)
    throw new UdcorefError(
      `${spec.id} is a model of type ${config.model_type}. The supported types are ${[...FAMILIES.keys()].join(", ")}.`,
    );
  const network = family(config, spec.layers);
  const lender = spec.tokenizer && (await open(spec.tokenizer));
  let reading: Promise<Subwords> | undefined;
  const subwords = () => (reading ??= loadSubwords(lender ?? files, network.family, spec.vocabularyOnly));
  let weights = await loadWeights(files, network, own);

  const { addedTokens = [] } = spec;
  const [rows, rowWidth] = weights.shape(network.table) as number[];
  if (addedTokens.length > 0) weights = await withAddedRows(weights, network.table, addedTokens, await subwords());
  const added = (token: string) => {
    if (!addedTokens.includes(token)) throw new Error(`${token} is not among the added tokens.`);
    return rows + addedTokens.indexOf(token);
  };

  const { width, depth, maxLength } = network;
  const pretrained: Omit<Pretrained, "tokenizer"> = {
    spec: { ...spec, ...pinned(files), ...(lender && { tokenizer: pinned(lender) }) },
    stamp: files.stamp,
    family: network.family,
    width,
    depth,
    maxLength,
    weights,
    layerOf: (name) =>
      Number(/\.(?:block|layer)\.(\d+)\./.exec(name)?.[1] ?? (name.includes("final") ? depth - 1 : -1)),
    feeds: (windows) => feedsOf(windows, network, rows),
    embed(ops) {
      const known = ops.rows("encoder.subwords", 2, network.table, [rows, rowWidth]);
      if (addedTokens.length === 0) return network.embed(ops, known);
      const novel = ops.rows("encoder.added", 2, ADDED_TABLE, [addedTokens.length, rowWidth]);
      const pick = (x: Tensor, where: string) => ops.mul(x, ops.floats(where, 3));
      return network.embed(ops, ops.add(pick(known, "encoder.isSubword"), pick(novel, "encoder.isAdded")));
    },
    layers: (ops, x, from, to, padded = true) =>
      network.layers(ops, x, padded ? ops.floats("encoder.mask", 4) : undefined, from, to),
  };
  return { ...pretrained, withTokenizer: async () => ({ ...pretrained, tokenizer: { ...(await subwords()), added } }) };
}

const pinned = ({ id, revision }: EncoderFiles) => (revision ? { id, revision } : { id });

async function loadWeights(files: EncoderFiles, network: Network, own?: Weights) {
  const sources = own ? [renamed(own, (name) => (name.startsWith("encoder.") ? name : undefined))] : [];
  const needed = new Set(network.tensors.filter((name) => !own?.shape(name)));
  if (needed.size > 0) {
    const wanted = (name: string) => needed.has(encoderName(name));
    const tensors = await files.tensors(wanted);
    sources.push(renamed(tensors, (name) => (wanted(name) ? encoderName(name) : undefined)));
  }
  const weights = overlay(...sources);
  const absent = network.tensors.find((name) => !weights.shape(name));
  if (absent) throw new UdcorefError(`${files.id} has no weights for ${absent}, which its config.json calls for.`);
  return weights;
}

/** A token that has no row yet starts as the mean of the subwords that spell it, so a frozen encoder can use it too. */
async function withAddedRows(weights: Weights, table: string, tokens: string[], subwords: Subwords): Promise<Weights> {
  const [trained = 0] = weights.shape(ADDED_TABLE) ?? [];
  if (trained >= tokens.length) return weights;
  const [, width] = weights.shape(table) as number[];
  const data = new Float32Array(tokens.length * width);
  for (const [token, ids] of (await subwords.encodeWords(tokens)).entries())
    for (const [i, value] of weights.rows(table, Int32Array.from(ids)).entries())
      data[token * width + (i % width)] += value / ids.length;
  if (trained > 0) data.set(weights.read(ADDED_TABLE).data);
  return overlay(weightsOf(new Map([[ADDED_TABLE, { data, shape: [tokens.length, width] }]])), weights);
}

function feedsOf(windows: number[][], network: Network, rows: number): Feeds {
  const batch = windows.length;
  const length = windows.reduce((longest, window) => Math.max(longest, window.length), 0);
  if (length > network.maxLength)
    throw new UdcorefError(
      `a window of ${length} subwords is too long for this encoder. Choose at most ${network.maxLength}.`,
    );
  const subwords = new Int32Array(batch * length);
  const added = new Int32Array(batch * length);
  const isAdded = new Float32Array(batch * length);
  const mask = new Float32Array(batch * length).fill(MASKED);
  for (const [row, window] of windows.entries())
    for (let i = 0, at = row * length; i < window.length; i++, at++) {
      mask[at] = 0;
      if (window[i] < rows) subwords[at] = window[i];
      else [added[at], isAdded[at]] = [window[i] - rows, 1];
    }
  return {
    "encoder.subwords": { data: subwords, shape: [batch, length] },
    "encoder.added": { data: added, shape: [batch, length] },
    "encoder.isAdded": { data: isAdded, shape: [batch, length, 1] },
    "encoder.isSubword": { data: isAdded.map((flag) => 1 - flag), shape: [batch, length, 1] },
    "encoder.mask": { data: mask, shape: [batch, 1, 1, length] },
    ...network.feeds(length),
  };
}
