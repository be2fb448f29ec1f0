import { cross } from "../common/spans.js";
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
  // An entity goes by the place of its first candidate.
  const firsts = new Map<Cluster, number>();
  const entities = candidates.map(({ cluster }, c) => {
    if (!firsts.has(cluster)) firsts.set(cluster, c);
    return firsts.get(cluster) as number;
  });
  const sums = new Float64Array(candidates.length);
  return candidates.slice(own).map(({ span, traits }, row) => {
    const fresh = own + row;
    const barred: number[] = [];
    for (let c = fresh - 1; c >= 0 && candidates[c].traits.sentence === traits.sentence; c--) {
      if (cross(candidates[c].span, span)) barred.push(entities[c]);
    }

    sums.fill(0);
    let [best, top] = [fresh, -1];
    for (let at = row * width; at < (row + 1) * width; at++) {
      if (probabilities[at] < 1e-7) continue;
      const entity = entities[columns ? columns[at] : at - row * width];
      sums[entity] += probabilities[at];
      const merit = linking === "entity" ? sums[entity] : probabilities[at];
      if (merit > top && !barred.includes(entity)) [best, top] = [entity, merit];
    }
    entities[fresh] = accept(sums[best]) ? best : fresh;
    return { cluster: candidates[entities[fresh]].cluster, probability: Math.min(sums[entities[fresh]], 1) };
  });
}
