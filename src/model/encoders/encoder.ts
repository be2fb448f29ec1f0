import type { Random } from "../../core/random.js";
import { free, releasable } from "../nn/free.js";
import type { Feeds, Graph, Session } from "../nn/ops.js";
import { type Dense, stack, type Weights, weightsOf } from "../nn/weights.js";
import { type HashedSpec, hashedFeeds, hashedGraph, hashedWidth } from "./hashed.js";
import type { OpenFiles } from "./pretrained/files.js";
import { openPretrained, type Pretrained, type PretrainedNetwork, type PretrainedSpec } from "./pretrained/index.js";

/** How `model.json` names an encoder. */
export type EncoderSpec = ({ kind: "hashed" } & HashedSpec) | ({ kind: "pretrained" } & PretrainedSpec);

/**
 * One input of an encoder: words for the hashed one; else subwords, and the positions whose vectors are wanted.
 * With `lengths`, each wanted vector is the mean of that many from its position on.
 */
export type Window = { forms: string[] } | SubwordWindow;

interface SubwordWindow {
  ids: number[];
  picks: number[];
  lengths?: number[];
}

export interface Encoder<Base = Pretrained> {
  spec: EncoderSpec;
  width: number;
  /** The weights that a model need not store. */
  weights: Weights;
  pretrained?: Base;
  /** Gives the wanted vectors of all the fed windows, one after another: [vectors, width]. */
  graph: Graph<"states">;
  /** The same for windows of one length, which need no mask. */
  unpadded: Graph<"states">;
  /** `random` is given in training, to drop features. */
  feeds(windows: Window[], random?: Random): Feeds;
}

export async function createEncoder(spec: EncoderSpec, open: OpenFiles, own?: Weights): Promise<Encoder> {
  return withTokenizer(await openNetwork(spec, open, own));
}

export async function withTokenizer(encoder: Encoder<PretrainedNetwork>): Promise<Encoder> {
  return { ...encoder, pretrained: await encoder.pretrained?.withTokenizer() };
}

export async function openNetwork(
  spec: EncoderSpec,
  open: OpenFiles,
  own?: Weights,
): Promise<Encoder<PretrainedNetwork>> {
  if (spec.kind === "hashed") {
    const graph: Graph<"states"> = (ops) => ({ states: hashedGraph(ops, spec) });
    return {
      spec,
      width: hashedWidth(spec),
      weights: weightsOf(new Map()),
      graph,
      unpadded: graph,
      feeds: (windows, random) =>
        hashedFeeds(
          windows.flatMap((window) => ("forms" in window ? window.forms : [])),
          spec,
          random,
        ),
    };
  }

  const { kind, ...wanted } = spec;
  const pretrained = await openPretrained(wanted, open, own);
  return {
    spec: { kind, ...pretrained.spec },
    width: pretrained.width,
    weights: pretrained.weights,
    pretrained,
    graph: pooled(pretrained, true),
    unpadded: pooled(pretrained, false),
    feeds(windows) {
      const batch = windows.filter((window) => "ids" in window);
      return { ...pretrained.feeds(batch.map(({ ids }) => ids)), ...poolingFeeds(batch) };
    },
  };
}

function pooled(pretrained: PretrainedNetwork, padded: boolean): Graph<"states"> {
  const { width, depth } = pretrained;
  return (ops) => {
    const states = pretrained.layers(ops, pretrained.embed(ops), 0, depth, padded); // [windows, length, width]
    const picked = ops.gather(ops.reshape(states, [-1, width]), ops.indices("picks", 2)); // [vectors, most, width]
    return { states: ops.reshape(ops.matMul(ops.floats("shares", 3), picked), [-1, width]) };
  };
}

function poolingFeeds(batch: SubwordWindow[]): Feeds {
  const padded = batch.reduce((longest, { ids }) => Math.max(longest, ids.length), 0);
  const runs = batch.flatMap(({ picks, lengths }, row) =>
    picks.map((pick, i) => [row * padded + pick, lengths?.[i] ?? 1]),
  );
  const most = runs.reduce((longest, [, length]) => Math.max(longest, length), 1);
  const [picks, shares] = [new Int32Array(runs.length * most), new Float32Array(runs.length * most)];
  runs.forEach(([first, length], vector) => {
    for (let i = 0; i < length; i++) [picks[vector * most + i], shares[vector * most + i]] = [first + i, 1 / length];
  });
  return {
    picks: { data: picks, shape: [runs.length, most] },
    shares: { data: shares, shape: [runs.length, 1, most] },
  };
}

/**
 * Names a pretrained encoder's weights for good, for caches. `digest` is that of the model that `own` comes from.
 * A hub's encoder is pinned by its revision, but a folder's files may change.
 */
export function weightsKey(
  { spec, pretrained }: Encoder<Pick<Pretrained, "spec" | "stamp">>,
  own: Weights,
  digest = "",
): string {
  const stamp = pretrained?.spec.revision ? "" : pretrained?.stamp;
  return `${JSON.stringify(spec)}${stamp} ${own.names().some(inEncoder) ? digest : ""}`;
}

export function inEncoder(name: string): boolean {
  return name.startsWith("encoder.");
}

export function lengthOf(window: Window): number {
  return ("ids" in window ? window.ids : window.forms).length;
}

/** The subwords of one pass over these windows, padding included. Words for the hashed encoder need no padding. */
export function paddedSize(windows: Window[]): number {
  const lengths = windows.map(lengthOf);
  if (windows.some((window) => "forms" in window)) return lengths.reduce((sum, length) => sum + length, 0);
  return lengths.reduce((longest, length) => Math.max(longest, length), 0) * windows.length;
}

/**
 * The windows' vectors, one after another. Windows share a pass while their padded size stays within `budget`.
 * @param keep Whether the result may stay on the device, where it comes from a single pass.
 */
export async function encodeWindows(
  encoder: Encoder,
  session: Session<"states">,
  windows: Window[],
  budget: number,
  keep = false,
): Promise<Dense> {
  if (windows.length === 1 || paddedSize(windows) <= budget)
    return (await session.run(encoder.feeds(windows), keep ? ["states"] : [])).states;
  const passes: Window[][] = [];
  for (const window of windows) {
    const last = passes.at(-1);
    if (last && paddedSize([...last, window]) <= budget) last.push(window);
    else passes.push([window]);
  }
  const parts = await Promise.all(passes.map((pass) => session.run(encoder.feeds(pass))));
  const states = stack(parts.map((part) => part.states));
  free(...parts.map((part) => part.states));
  return keep ? releasable(states) : states;
}

/** For each group of windows, its share of their vectors. */
export function splitStates({ data, shape: [, width] }: Dense, groups: Window[][]): Dense[] {
  let row = 0;
  return groups.map((group) => {
    const count = group.reduce((sum, window) => sum + ("ids" in window ? window.picks : window.forms).length, 0);
    row += count;
    return { data: data.subarray((row - count) * width, row * width), shape: [count, width] };
  });
}

/** Encodes groups of windows, and gives each group's vectors. */
export async function encodeGroups(
  encoder: Encoder,
  session: Session<"states">,
  groups: Window[][],
  budget: number,
): Promise<Dense[]> {
  return groups.length ? splitStates(await encodeWindows(encoder, session, groups.flat(), budget), groups) : [];
}
