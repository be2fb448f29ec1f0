import type { Span } from "../common/spans.js";
import type { CorPipeConfig } from "./config.js";
import type { Comparable } from "./pairs.js";

/** An entity as far as it has been read. */
export interface Cluster {
  size: number;
}

/** A mention that later ones may link to. */
export interface Candidate extends Comparable {
  cluster: Cluster;
  probability?: number;
  /** For each member of an ensemble, the mention's vector or key, and its head's vector, from the passage that it was found in. */
  stored?: { mention: Float32Array; head?: Float32Array }[];
}

/** A later chapter will use an entity's name again, or the words that introduced it, rather than its last pronoun. */
const NAME_WEIGHT = 4;

/** The earlier mentions of a document that stay candidates. Their number is bounded, so each word costs the same. */
export class Memory {
  /** The mentions seen so far. */
  count = 0;
  #candidates: Candidate[] = [];

  constructor(private readonly limits: Pick<CorPipeConfig, "recent" | "memory">) {}

  add(candidates: Candidate[]): void {
    this.#candidates = this.#candidates.concat(candidates);
    this.count += candidates.length;
  }

  /** The spans of the candidates from the item `from` on. */
  spansFrom(from: number): Span[] {
    return this.#candidates.filter(({ span }) => span.start >= from).map(({ span }) => span);
  }

  /** In order: some mentions of older entities, the most recent ones, and all from the item `from` on. It forgets the rest. */
  recall(from: number): Candidate[] {
    const before = this.#candidates.filter(({ span }) => span.start < from).length;
    const old = Math.max(before - this.limits.recent, 0);
    const kept = this.#mostUseful(old);
    this.#candidates = this.#candidates.filter((candidate, i) => i >= old || kept.has(candidate));
    return this.#candidates;
  }

  /** Among the first `old` candidates, prefers large and recent entities, and of each one mention for each way of naming it. */
  #mostUseful(old: number): Set<Candidate> {
    const wordings = new Map<Cluster, Set<number>>();
    const firsts = new Map(this.#candidates.toReversed().map(({ cluster, order }) => [cluster, order]));
    const worth = new Map<Candidate, number>();
    for (let i = this.#candidates.length - 1; i >= 0; i--) {
      const { cluster, traits, order } = this.#candidates[i];
      const seen = wordings.get(cluster) ?? new Set();
      const novelty = seen.has(traits.head) ? 0 : 1 / (1 + seen.size);
      wordings.set(cluster, seen.add(traits.head));
      const names = traits.isName || (cluster.size > 1 && firsts.get(cluster) === order);
      const value = (cluster.size * novelty * (names ? NAME_WEIGHT : 1)) / Math.sqrt(this.count - order);
      if (i < old) worth.set(this.#candidates[i], value);
    }
    const ranked = [...worth].sort((a, b) => b[1] - a[1]);
    return new Set(ranked.slice(0, this.limits.memory).map(([candidate]) => candidate));
  }
}
