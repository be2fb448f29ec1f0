/**
 * A corpus may leave a kind of text unannotated, as AnCora does its fiction and essays. A network then learns to tell
 * that kind, and to find next to nothing in it. It shows as one direction among the encoder's vectors, so moving each
 * word along that direction, up to where the annotated texts lie, brings the mentions and links back.
 * scripts/fit-gap.js finds that direction.
 */
import { damaged, type Manifest } from "../common/manifest.js";
import type { Feeds, Graph } from "../nn/ops.js";
import type { CorPipeConfig } from "./config.js";

/** Words that lie short of the level are moved up to it, if they are `chosen`. */
export const bridge: Graph<"states"> = (ops) => {
  const [states, direction] = [ops.floats("states", 2), ops.floats("direction", 1)]; // [words, D], [D]
  const along = ops.reshape(ops.sum(ops.mul(states, direction), 1), [-1, 1]);
  const lack = ops.activate(ops.add(ops.scale(along, -1), ops.floats("level", 1)), "relu");
  return { states: ops.add(states, ops.mul(ops.mul(lack, ops.floats("chosen", 2)), direction)) };
};

/** A model's gaps by their styles, each as its feeds for `bridge`. */
export function gapsOf({ network }: Manifest, width: number): Map<string, Feeds> {
  const entries = Object.entries((network as CorPipeConfig).gaps ?? {}).map(([style, gap]): [string, Feeds] => {
    const direction = Float32Array.from(String(gap?.direction).split(" "), Number);
    if (direction.length !== width || ![...direction, gap.level].every(Number.isFinite))
      throw damaged("model.json", `its gap for "${style}" does not fit the encoder`);
    const level = { data: Float32Array.of(gap.level), shape: [1] };
    return [style, { direction: { data: direction, shape: [width] }, level }];
  });
  return new Map(entries);
}
