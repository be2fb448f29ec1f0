/** Entity ranking's loss on some consecutive chunks of a document. */
import type * as TF from "@tensorflow/tfjs-core";
import type { Run } from "../../model/backends/tfjs/gradients.js";
import { IMPOSSIBLE, indices } from "../../model/common/numbers.js";
import { type Span, spansIn } from "../../model/common/spans.js";
import type { Chunk } from "../../model/entity-ranking/chunks.js";
import type { EntityRankingConfig } from "../../model/entity-ranking/config.js";
import { entityRankingNetwork } from "../../model/entity-ranking/network.js";
import { type Pair, pairFeeds, type Tally } from "../../model/entity-ranking/pairs.js";
import { best, candidatesOf, embedFeeds, proposeFeeds } from "../../model/entity-ranking/proposal.js";
import type { Graph, Ops } from "../../model/nn/ops.js";
import type { Dense } from "../../model/nn/weights.js";
import type { Setup } from "../dataset.js";
import { sigmoidLoss, softmaxLoss } from "../losses.js";

interface Mention {
  entity: unknown;
  /** Its first subword. */
  first: number;
}

const slice: Graph<"states"> = (ops) => ({ states: ops.gather(ops.floats("states", 2), ops.indices("rows", 1)) });

/** A row for each mention: 0 for a new entity, and then its pairs' scores. */
const arrange: Graph<"rows"> = (ops) => {
  const scores = ops.concat([ops.floats("constants", 2), ops.floats("scores", 2)], 0);
  return { rows: ops.reshape(ops.gather(scores, ops.indices("cells", 2)), [0, -1]) };
};
const CONSTANTS = { data: Float32Array.of(0, IMPOSSIBLE), shape: [2, 1] };

export function objective({ tf, settings, encoder }: Setup, config: EntityRankingConfig) {
  const network = entityRankingNetwork(config, encoder);

  function linkLoss(run: Run, mentions: Mention[], embedded: Record<string, Dense>[]): TF.Tensor {
    const { means, tallies, memories, targets } = teach(mentions);
    const remember = (ops: Ops) => {
      const all = (name: string) =>
        ops.concat(
          embedded.map((_, chunk) => ops.floats(`${name}${chunk}`, 2)),
          0,
        );
      const [vectors, mean] = [all("vectors"), ops.floats("means", 2)];
      const [entities, asEntity] = [ops.matMul(mean, vectors), ops.matMul(mean, all("asEntity"))];
      return { vectors, asMention: all("asMention"), entities, asEntity };
    };
    const parts = embedded.flatMap((outputs, chunk) => Object.entries(outputs).map(([name, x]) => [name + chunk, x]));
    const pairs = memories.flatMap((memory, m) => memory.map((e): Pair => [m, e]));
    const firsts = mentions.map(({ first }) => first);
    const { scores } = run(network.link, {
      ...run(remember, { ...Object.fromEntries(parts), means }),
      ...pairFeeds(pairs, firsts, tallies),
    });

    const width = memories[memories.length - 1].length + 1;
    let pair = CONSTANTS.data.length;
    const cells = memories.flatMap(({ length }) =>
      Array.from({ length: width }, (_, place) => (place === 0 ? 0 : place <= length ? pair++ : 1)),
    );
    const { rows } = run(arrange, { constants: CONSTANTS, scores, cells: indices(cells, [mentions.length, width]) });
    return softmaxLoss(tf, rows, { targets: (m) => [targets[m]], smoothing: settings.smoothing, reduction: "sum" });
  }

  return (run: Run, states: Dense, chunks: Chunk[], gold: Span[], language: number): Record<string, TF.Tensor> => {
    const mentions: Mention[] = [];
    const embedded: Record<string, Dense>[] = [];
    const losses = chunks.map((chunk) => {
      const rows = indices(Array.from({ length: chunk.length }, (_, i) => chunk.offset - chunks[0].offset + i));
      const read = run(network.read, run(slice, { states, rows }));
      const { scores } = run(network.propose, { ...proposeFeeds(chunk, config), ...read });

      const key = ({ start, end }: Span) => start * chunk.end + end;
      const entities = new Map(spansIn(gold, chunk.start, chunk.end).map((span) => [key(span), span.source?.entity]));
      const candidates = candidatesOf(chunk, config);
      const kept = best(candidates, scores.data, chunk, config).filter((span) => entities.has(key(span)));
      for (const span of kept) mentions.push({ entity: entities.get(key(span)), first: chunk.first(span.start) });
      if (kept.length) embedded.push(run(network.embed, { ...embedFeeds(chunk, kept, language, config), ...read }));
      const targets = candidates.map((span): [number, boolean] => [span.cell, entities.has(key(span))]);
      return sigmoidLoss(tf, scores, targets);
    });
    const terms = { mentions: losses.reduce((sum, loss) => tf.add(sum, loss)) };
    return mentions.length > 1 ? { ...terms, links: linkLoss(run, mentions, embedded) } : terms;
  };
}

/**
 * In training each mention joins its gold entity (teacher forcing), so every state of the memory is known in advance,
 * and all mentions can be scored in one pass.
 * State `e` is the entity of mention `e`, just after it has taken that mention in.
 */
function teach(mentions: Mention[]) {
  const count = mentions.length;
  const means = { data: new Float32Array(count * count), shape: [count, count] }; // [states, mentions]
  const members = new Map<unknown, number[]>();
  const tallies: Tally[] = [];
  /** For each mention, the states that it meets, and the right choice: 0 for a new entity, else a place among them. */
  const [memories, targets]: [number[][], number[]] = [[], []];
  mentions.forEach(({ entity, first }, m) => {
    memories.push(Array.from(members.values(), (own) => own[own.length - 1]));
    targets.push([...members.keys()].indexOf(entity) + 1);
    const own = [...(members.get(entity) ?? []), m];
    members.set(entity, own);
    for (const member of own) means.data[m * count + member] = 1 / own.length;
    tallies.push({ count: own.length, latest: first });
  });
  return { means, tallies, memories, targets };
}
