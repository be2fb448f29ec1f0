import { cross } from "../spans.js";
import type { CorPipeConfig } from "./config.js";
import type { Candidate, Cluster } from "./memory.js";

/** For each mention, a distribution over `width` antecedents: all candidates in order, or those that `columns` names. */
export interface Antecedents {
  probabilities: Float32Array;
  width: number;
  columns?: Int32Array;
}

export interface Choice {
  cluster: Cluster;
  probability: number;
}

/**
 * Gives each candidate from `own` on an entity, left to right, and changes nothing. A link that `accept` refuses
 * for its probability starts a new entity instead.
 */
export function chooseEntities(
  candidates: Candidate[],
  own: number,
  { probabilities, width, columns }: Antecedents,
  linking: CorPipeConfig["linking"],
  accept: (probability: number) => boolean = () => true,
): Choice[] {
  const clusters = candidates.map(({ cluster }) => cluster);
  const sums = new Map<Cluster, number>();
  return candidates.slice(own).map(({ span, cluster: fresh, traits }, row) => {
    const barred = new Set<Cluster>();
    for (let c = own + row - 1; c >= 0 && candidates[c].traits.sentence === traits.sentence; c--) {
      if (cross(candidates[c].span, span)) barred.add(clusters[c]);
    }

    sums.clear();
    let [best, top] = [fresh, -1];
    for (let at = row * width; at < (row + 1) * width; at++) {
      if (probabilities[at] < 1e-7) continue;
      const cluster = clusters[columns ? columns[at] : at - row * width];
      const sum = (sums.get(cluster) ?? 0) + probabilities[at];
      sums.set(cluster, sum);
      const merit = linking === "entity" ? sum : probabilities[at];
      if (merit > top && !barred.has(cluster)) [best, top] = [cluster, merit];
    }
    if (!accept(sums.get(best) ?? 0)) best = fresh;
    clusters[own + row] = best;
    return { cluster: best, probability: Math.min(sums.get(best) ?? 0, 1) };
  });
}
