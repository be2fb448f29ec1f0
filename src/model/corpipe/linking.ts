/** The inputs of the link graph for some passages, and what its outputs leave in their memories. */

import type { Passage } from "../common/items.js";
import { indices, stackRows } from "../common/numbers.js";
import type { Feeds } from "../nn/ops.js";
import type { Dense } from "../nn/weights.js";
import { type CorPipeConfig, partsOfMention } from "./config.js";
import type { Candidate } from "./memory.js";
import { Patterns } from "./pairs.js";

/** Some mentions of a passage with all their candidates. */
export interface Ballot {
  passage: Passage;
  /** The earlier mentions, and from `own` on those to link. Those from `window` on were embedded in this batch. */
  candidates: Candidate[];
  window: number;
  own: number;
  /** The row of the candidate `window` among the batch's mentions, and of the passage's first word among its words. */
  firstRow: number;
  firstWord: number;
}

/** The least size of a padded batch. Below it, a CPU's matrix product sums in another order, and the last bits change. */
const LEAST = { mentions: 2, candidates: 72 };

/**
 * The graph puts all candidates into one table: a blank row for padding, the remembered ones, and the rest.
 * @param padded Whether the shapes have the ballots' number in front. Otherwise there is only one.
 * The padded graphs remember each mention by its key.
 */
export function linkInputs(ballots: Ballot[], config: CorPipeConfig, padded: boolean) {
  const most = (least: number, size: (ballot: Ballot) => number) => Math.max(padded ? least : 0, ...ballots.map(size));
  const height = most(LEAST.mentions, ({ candidates, own }) => candidates.length - own); // M
  const width = most(LEAST.candidates, ({ candidates }) => candidates.length); // C
  const blank = (size: number) => new Int32Array(ballots.length * size);
  const [own, ownRows, all, ids] = [height, height, width, height * width].map(blank);
  const patterns = new Patterns(config.pairFeatures);
  const remembered: Candidate[] = [];
  const [rows, heads, lasting]: number[][] = [[], [], [0]];
  const toStore: Candidate[] = [];

  const firstFresh = ballots.reduce((sum, { window }) => sum + window, 1);
  ballots.forEach((ballot, b) => {
    const { passage, candidates, window } = ballot;
    const isNeededLater = Boolean(config.recent || config.memory) && passage.end < passage.text.items.length;
    candidates.forEach((candidate, c) => {
      const row = c < window ? remembered.push(candidate) : firstFresh + rows.length;
      all[b * width + c] = row;
      if (c < window) return;
      rows.push(ballot.firstRow + c - window);
      heads.push(ballot.firstWord + candidate.span.head - passage.from);
      if (c < ballot.own) return;
      own[b * height + c - ballot.own] = row;
      ownRows[b * height + c - ballot.own] = ballot.firstRow + c - window;
      if (!isNeededLater) return;
      lasting.push(row);
      toStore.push(candidate);
    });
    patterns.fill(candidates, ballot.own, ids.subarray(b * height * width), width);
  });

  while (padded && rows.length < LEAST.mentions) rows.push(0);

  const shaped = (values: Int32Array, ...shape: number[]) =>
    indices(values, padded ? [ballots.length, ...shape] : shape);
  const offsets = (rows: Int32Array) => rows.map((_, row) => row * patterns.count);
  const tables = patterns.feeds;
  const shared: Feeds = {
    ...tables,
    rows: indices(rows),
    heads: indices(heads),
    lasting: indices(lasting),
    own: shaped(own, height),
    ownRows: shaped(ownRows, height),
    candidates: shaped(all, width),
    patterns: shaped(ids, height, width),
    ownOffsets: shaped(offsets(own), height, 1),
    candidateOffsets: shaped(offsets(all), 1, width),
  };
  return {
    pairs: { ids, features: tables.patternFeatures.data },
    feeds(member: number, mentions: Dense, states: Dense): Feeds {
      const recalled = (part: "mention" | "head", size: number) =>
        stackRows([undefined, ...remembered.map(({ stored }) => stored?.[member][part])], size);
      return {
        ...shared,
        mentions,
        states,
        remembered: recalled("mention", mentions.shape[1] / (padded ? partsOfMention(config) : 1)),
        rememberedHeads: recalled("head", states.shape[1]),
      };
    },
    /** Gives the mentions that later passages may need their vectors, from each member's outputs. */
    store(outputs: Record<string, Dense>[]): void {
      toStore.forEach((candidate, i) => {
        // A copy, since a view would keep the whole passage's vectors alive.
        const row = ({ data, shape: [, width] }: Dense) => data.slice((i + 1) * width, (i + 2) * width);
        candidate.stored = outputs.map(({ lastingMentions, lastingHeads }) => ({
          mention: row(lastingMentions),
          head: lastingHeads && row(lastingHeads),
        }));
      });
    },
  };
}
