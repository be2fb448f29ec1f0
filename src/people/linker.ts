/** Puts mentions into entities by the network's antecedents, among the entities that the rules permit. */
import type { Draft } from "../model/common/prediction.js";
import { cross, type Resolved } from "../model/common/spans.js";
import { add } from "./evidence.js";
import type { Group } from "./groups.js";

/** An entity that something other than the network speaks for, with a weight on the scale of probabilities. */
export type Hint = [Group | undefined, number];

export interface Choice {
  /** The mentions whose antecedents count. */
  voters: number[];
  hints?: Hint[];
  /** What an entity's weight is multiplied by. */
  factor?(group: Group): number;
}

/** The probability of a link that the text spells out: a name, a label or a tag settles it. */
export const SURE = 0.97;
/** The most that a link is worth which the network would not have made. On LitBank, 3 in 4 of the surest are right. */
const OVERRULED = 0.75;
/** How much of the probability that the rules refuse still counts against the entity that is chosen. */
const REFUSED = 0.3;

export class Linker {
  readonly groups: (Group | undefined)[] = [];
  readonly #probabilities: (number | undefined)[] = [];

  constructor(private readonly draft: Draft) {}

  /** Joins `own` to the likeliest entity that it may join, unless it more likely stays as it is. Says how sure that is. */
  link(own: Group, { voters, hints = [], factor }: Choice): number {
    const { spans, linking, calibrate, threshold } = this.draft;
    const [sums, tops] = [new Map<Group, number>(), new Map<Group, number>()];
    let total = 0;
    for (const voter of voters) {
      for (const { index, probability } of spans[voter].antecedents ?? []) {
        const group = index === voter ? own.root : this.groups[index]?.root;
        if (!group) continue;
        add(sums, group, probability);
        if (!tops.has(group)) tops.set(group, probability);
        total += probability;
      }
    }
    const weights = new Map([...sums].map(([group, sum]) => [group, sum / total]));
    for (const [group, weight] of hints) if (group) add(weights, group.root, weight);

    let [best, top, merit, all] = [own.root, 0, -1, 0];
    for (const [group, plain] of weights) {
      const scale = group === own.root ? 1 : own.canJoin(group) ? (factor?.(group) ?? 1) : 0;
      const weight = plain * scale;
      // What the rules refuse is still a sign that the network is lost.
      all += weight + REFUSED * Math.max(plain - weight, 0);
      const rank =
        linking === "antecedent" && !hints.some(([hinted]) => hinted) ? (tops.get(group) ?? 0) * scale : weight;
      if (scale > 0 && rank > merit) [best, top, merit] = [group, weight, rank];
    }
    const share = (weight = 0) => calibrate(all > 0 ? weight / all : 0);
    const isOverruled = [...sums.values()].some((sum) => sum > (sums.get(best) ?? 0));
    const probability = Math.min(share(top), isOverruled ? OVERRULED : 1);
    if (probability < threshold) return share(weights.get(own.root));
    own.join(best);
    return probability;
  }

  put(mention: number, group: Group, probability: number): void {
    this.groups[mention] = group;
    this.#probabilities[mention] = probability;
  }

  /** The spans in their entities. One that would cross another of its entity, or is too unsure, stands alone. */
  finish(): Resolved[] {
    const { spans, threshold } = this.draft;
    const found: Resolved[] = [];
    const seen = new Set<unknown>();
    let open: Resolved[] = [];
    spans.forEach((span, i) => {
      const [group, probability = 0] = [this.groups[i]?.root, this.#probabilities[i]];
      open = open.filter(
        ({ end, source }) => end >= span.start || (source && source.sentence === span.source?.sentence),
      );
      const crosses = open.some((other) => other.entity === group && cross(other, span));
      const isAlone = crosses || (probability < threshold && seen.has(group));
      found.push({ ...span, entity: isAlone ? {} : group, probability: isAlone ? 1 - probability : probability });
      open.push(found[i]);
      seen.add(group);
    });
    return found;
  }
}
