import { type Chain, Reading } from "../../answer/chains.js";
import type { MentionKind } from "../../answer/naming/entity-names.js";
import type { Document } from "../../core/document.js";
import type { Entity, Mention } from "../../core/entity.js";

/** A document's gold annotation, as the scorer sets it against the prediction. */
export interface Comparison {
  gold: Document;
  /** The predicted mention that stands for each gold one, singletons included. */
  alignment: ReadonlyMap<Mention, Mention>;
  /** In per cent. */
  conll: number;
}

/**
 * What became of a gold mention. One that was found is `linked` if its predicted entity holds an earlier mention of its
 * gold entity. If it opens its predicted entity, it is `found` where the gold has no antecedent either, and `unlinked`
 * where the gold has one. Any other is `mislinked`.
 */
export type Outcome = "missed" | "found" | "linked" | "unlinked" | "mislinked";

export interface Verdict {
  outcome: Outcome;
  kind: MentionKind;
  /** In sentences, to the nearest gold antecedent; none for the first mention of an entity. */
  distance?: number;
  /** Missed, although the prediction has the same words under another head. */
  wrongHead: boolean;
}

/** An entity of one side, and the entities of the other side among which its mentions lie. */
export interface Scattered {
  chain: Chain;
  pieces: Chain[];
}

/** What a prediction got wrong. Unless `singletons` count, a gold entity of one mention is judged only if it was linked. */
export class Errors {
  readonly gold: Reading;
  readonly verdicts = new Map<Mention, Verdict>();
  readonly spurious = new Map<Mention, MentionKind>();
  /** The gold mention for each predicted one. */
  readonly goldOf: ReadonlyMap<Mention, Mention>;
  readonly split: Scattered[];
  readonly merged: Scattered[];

  constructor(
    predicted: Reading,
    readonly comparison: Comparison,
    singletons: boolean,
  ) {
    const { gold, alignment } = comparison;
    const counts = ({ mentions }: Chain) => singletons || mentions.length > 1;
    this.gold = new Reading(gold);
    this.goldOf = new Map([...alignment].map(([key, response]) => [response, key]));
    this.split = scattered(this.gold.chains, predicted.chains, alignment);
    this.merged = scattered(predicted.chains, this.gold.chains, this.goldOf);

    const openers = new Set(predicted.chains.map(({ mentions }) => mentions[0]));
    const followers = this.#followers(predicted.chains);
    const unmatched = predicted.chains.flatMap(({ mentions }) => mentions.filter((m) => !this.goldOf.has(m)));
    const unmatchedSpans = new Set(unmatched.map(spanOf));
    for (const { mentions } of predicted.chains.filter(counts)) {
      for (const mention of mentions) {
        if (!this.goldOf.has(mention)) this.spurious.set(mention, predicted.names.kindOf(mention));
      }
    }
    for (const { mentions } of this.gold.chains) {
      const holders = new Set<Entity>();
      for (const [index, mention] of mentions.entries()) {
        const found = alignment.get(mention);
        let outcome: Outcome = found ? "found" : "missed";
        if (found && holders.has(found.entity)) outcome = "linked";
        else if (found && !openers.has(found) && !followers.has(found)) outcome = "mislinked";
        else if (found && index > 0) outcome = "unlinked";
        if (!singletons && mentions.length === 1 && outcome !== "mislinked") continue;
        if (found) holders.add(found.entity);
        this.verdicts.set(mention, {
          outcome,
          kind: this.gold.names.kindOf(mention),
          distance: index > 0 ? mention.sentence.index - mentions[index - 1].sentence.index : undefined,
          wrongHead: !found && unmatchedSpans.has(spanOf(mention)),
        });
      }
    }
  }

  /** The predicted mentions that follow one of their own gold entity. Nested ones may do so in the other order than the gold's. */
  #followers(chains: Chain[]): Set<Mention> {
    const followers = new Set<Mention>();
    for (const { mentions } of chains) {
      const seen = new Set<Entity>();
      for (const mention of mentions) {
        const entity = this.goldOf.get(mention)?.entity;
        if (entity && seen.has(entity)) followers.add(mention);
        if (entity) seen.add(entity);
      }
    }
    return followers;
  }
}

export function spanOf({ sentence, first, last }: Mention): string {
  return `${sentence.index} ${first.id} ${last.id}`;
}

function scattered(chains: Chain[], others: Chain[], counterparts: ReadonlyMap<Mention, Mention>): Scattered[] {
  const chainOf = new Map(others.map((chain) => [chain.entity, chain]));
  return chains.flatMap((chain) => {
    const entities = new Set(chain.mentions.flatMap((mention) => counterparts.get(mention)?.entity ?? []));
    return entities.size > 1 ? [{ chain, pieces: [...entities].map((entity) => chainOf.get(entity) as Chain) }] : [];
  });
}
