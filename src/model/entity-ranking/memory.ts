/** The unbounded entity memory (Toshniwal et al. 2020), as prediction fills it. */

import { argmax, IMPOSSIBLE, meanSoftmax, stackRows } from "../common/numbers.js";
import { cross, type Resolved, type Span } from "../common/spans.js";
import { marginOver } from "../common/support.js";
import type { Feeds } from "../nn/ops.js";
import { type Dense, gatherRows } from "../nn/weights.js";
import { type Pair, pairFeeds, type Tally } from "./pairs.js";

/** Each member of an ensemble has its own vectors. */
export type Embedded = Record<string, Dense>[];

interface Entity extends Tally {
  /** For each member, the means of the mentions' `vectors` and `asEntity`. */
  means: Record<"vectors" | "asEntity", Float32Array>[];
}

/** Runs the link graph on each member. */
type Link = (feeds: (member: number) => Feeds) => Promise<Dense[]>;

/** The entities in one run of the graph, so that its size does not grow with the document. */
const ENTITIES = 128;

export class EntityMemory {
  readonly found: Resolved[] = [];
  readonly #entities: Entity[] = [];

  /** @param accept A link that it refuses for its probability starts a new entity instead. */
  constructor(
    private readonly link: Link,
    private readonly accept: (probability: number) => boolean,
    private readonly signal?: AbortSignal,
  ) {}

  /**
   * Reads a few mentions from left to right. They are scored together, on the guess that each starts an entity.
   * Where one joins an entity instead, only that entity is scored again.
   */
  async read(spans: Span[], firsts: number[], embedded: Embedded): Promise<void> {
    const guesses = spans.map((_, m): Entity => {
      const row = (all: Dense) => gatherRows(all, Int32Array.of(m));
      const means = embedded.map(({ vectors, asEntity }) => ({ vectors: row(vectors), asEntity: row(asEntity) }));
      return { count: 1, latest: firsts[m], means };
    });

    const scores = new Map<Entity, Float32Array[]>(); // for each member, by mention
    const score = async (entities: Entity[], from: (e: number) => number) => {
      const pairs = entities.flatMap((_, e) => spans.slice(from(e)).map((_, i): Pair => [from(e) + i, e]));
      if (!pairs.length) return;
      const shared = pairFeeds(pairs, firsts, entities);
      const outputs = await this.link((member) => ({
        ...embedded[member],
        ...shared,
        entities: stackRows(entities.map(({ means }) => means[member].vectors)),
        asEntity: stackRows(entities.map(({ means }) => means[member].asEntity)),
      }));
      const rows = entities.map(() => outputs.map(() => new Float32Array(spans.length)));
      for (const [member, { data }] of outputs.entries())
        for (const [at, [m, e]] of pairs.entries()) rows[e][member][m] = data[at];
      for (const [e, entity] of entities.entries()) scores.set(entity, rows[e]);
    };
    await score(guesses, (e) => e + 1);
    for (let first = 0; first < this.#entities.length; first += ENTITIES) {
      this.signal?.throwIfAborted();
      await score(this.#entities.slice(first, first + ENTITIES), () => 0);
    }

    for (const [m, span] of spans.entries()) {
      const barred = new Set(this.found.filter((earlier) => cross(earlier, span)).map(({ entity }) => entity));
      const probabilities = meanSoftmax(
        embedded.map((_, member) => {
          const known = this.#entities.map((e) =>
            barred.has(e) ? IMPOSSIBLE : (scores.get(e)?.[member][m] as number),
          );
          return { data: Float32Array.from([0, ...known]), shape: [known.length + 1] }; // a new entity scores 0
        }),
      );
      const top = argmax(probabilities);
      const choice = this.accept(probabilities[top]) ? top : 0;
      const entity = choice ? this.#entities[choice - 1] : guesses[m];
      const rival = probabilities.reduce((most, p, at) => (at === 0 || at === choice ? most : Math.max(most, p)), 0);
      const margin = marginOver(choice ? probabilities[choice] : 0, rival);
      this.found.push({ ...span, entity, probability: probabilities[choice], margin });
      if (choice) await score([join(entity, guesses[m])], () => m + 1);
      else this.#entities.push(entity);
    }
  }
}

/** An entity is the mean of its mentions. */
function join(entity: Entity, mention: Entity): Entity {
  entity.count++;
  entity.latest = mention.latest;
  entity.means.forEach((means, member) => {
    for (const name of ["vectors", "asEntity"] as const)
      means[name] = means[name].map((mean, i) => mean + (mention.means[member][name][i] - mean) / entity.count);
  });
  return entity;
}
