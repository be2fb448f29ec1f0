/**
 * The way from spans to entities, written once for prediction and for training. A stage is a generator that yields
 * the graph that it wants run, and gets back each ensemble member's outputs: prediction awaits them from a runtime,
 * and training computes them on its tape.
 */

import { dilationOf } from "../common/context-layers.js";
import type { Passage } from "../common/items.js";
import { argmax, indices, joinFeeds, meanScores, meanSoftmax } from "../common/numbers.js";
import type { Span } from "../common/spans.js";
import type { Feeds } from "../nn/ops.js";
import type { Dense } from "../nn/weights.js";
import { type Antecedents, chooseEntities } from "./clustering.js";
import type { CorPipeConfig } from "./config.js";
import { type Ballot, linkInputs } from "./linking.js";
import type { Candidate, Memory } from "./memory.js";
import { embedFeeds, HEAD_CANDIDATES, headCandidate } from "./mentions.js";
import { pairShortlistFeeds, shortlistFeeds } from "./shortlist.js";
import { traitsOf } from "./traits.js";
import { columnFeeds, placeFeeds } from "./words.js";

export type Outputs = Record<string, Dense>;

export interface Request {
  graph: "embed" | "link" | "linkBatch" | "linkBest" | "rerank";
  feeds(member: number): Feeds;
  /** The outputs that only other graphs read. */
  keep?: string[];
}

export type Stage<Result> = Generator<Request, Result, Outputs[]>;

/** What holds for a whole document. */
export interface DocumentContext {
  config: CorPipeConfig;
  memory: Memory;
  quotes: Int32Array;
  /** The corpus's number from 1, or 0 for none. */
  corpus: number;
  columns: boolean;
  speakers: boolean;
  extraBonus: number;
  accept?(probability: number): boolean;
}

/** Every feed has a row for each word, so that `joinFeeds` makes a batch of them. */
export function tagFeeds(passage: Passage, { config, quotes, corpus, columns }: DocumentContext): Feeds {
  const words = passage.end - passage.from;
  const offsets = Array.from({ length: config.blocks }, (_, block) => [-dilationOf(block), dilationOf(block)]).flat();
  const inside = offsets.map((offset) => {
    const data = new Float32Array(words).fill(1, Math.max(-offset, 0), Math.max(words - offset, 0));
    return [`inside ${offset}`, { data, shape: [words, 1] }];
  });
  return {
    ...placeFeeds(passage, quotes),
    ...Object.fromEntries(inside),
    corpus: indices(new Int32Array(words).fill(corpus)),
    ...(columns && columnFeeds(passage)),
  };
}

/** A passage with the spans found in it. */
export interface Tagged {
  passage: Passage;
  context: DocumentContext;
  spans: Span[];
  /** Earlier spans that lie in the passage's left context. They are embedded anew, from this passage's words. */
  overlap: Span[];
}

export interface Embedded extends Tagged {
  /** The spans with their heads. */
  headed: Span[];
  /** The row of the first of `spans` among the batch's mentions, and of the passage's first word among its words. */
  firstRow: number;
  firstWord: number;
}

/** Gives each span a vector and a head. `rows` are the tag graph's for these passages, which have at least one span. */
export function* embedSpans(batch: Tagged[], rows: Dense[]): Stage<{ outputs: Outputs[]; passages: Embedded[] }> {
  const [{ config }] = batch.map(({ context }) => context);
  let [words, mentions] = [0, 0];
  const placed = batch.map((tagged) => {
    const place = { firstWord: words, firstRow: mentions + tagged.overlap.length };
    words += tagged.passage.end - tagged.passage.from;
    mentions = place.firstRow + tagged.spans.length;
    return { ...tagged, ...place };
  });
  const inputs = joinFeeds(
    placed.map(({ passage, overlap, spans, firstWord }) =>
      embedFeeds(passage, [...overlap, ...spans], config, { firstWord, words }),
    ),
  );
  const outputs = yield { graph: "embed", feeds: (member) => ({ ...inputs, rows: rows[member] }), keep: ["mentions"] };
  const heads = config.heads && meanScores(outputs.map(({ heads }) => heads));
  const withHead = (span: Span, row: number) => ({
    ...span,
    head: headCandidate(span, heads ? argmax(heads, row * HEAD_CANDIDATES, HEAD_CANDIDATES) : 0),
  });
  const passages = placed.map((part) => ({
    ...part,
    headed: part.spans.map((span, i) => withHead(span, part.firstRow + i)),
  }));
  return { outputs, passages };
}

/** A bound on the pairs to score, whatever the input. A passage of prose has less than half as many mentions. */
export const MOST_MENTIONS = 1024;

/** Finds the candidates for the passage's `headed` spans, and adds these to the memory, as yet each on its own. */
export function openBallot({ passage, context, headed, firstRow, firstWord }: Embedded): Ballot {
  const { memory, quotes, speakers } = context;
  const recalled = memory.recall(passage.from);
  const window = recalled.filter(({ span }) => span.start < passage.from).length;
  const near = recalled.slice(window).slice(-MOST_MENTIONS);
  const mentions = headed.map(
    (span, i): Candidate => ({
      span,
      traits: traitsOf(passage.text, span, quotes, speakers),
      order: memory.count + i,
      cluster: { size: 0 },
    }),
  );
  memory.add(mentions);
  const candidates = [...recalled.slice(0, window), ...near, ...mentions];
  return { passage, candidates, window, own: window + near.length, firstRow: firstRow - near.length, firstWord };
}

/** Puts each of the ballot's own mentions into an entity. */
export function decide(
  { candidates, own }: Ballot,
  antecedents: Antecedents,
  { config, accept }: DocumentContext,
): void {
  chooseEntities(candidates, own, antecedents, config.linking, accept).forEach((choice, i) => {
    Object.assign(candidates[own + i], choice).cluster.size++;
  });
}

/** The first member's scores, for the losses. */
interface Scores {
  scores: Dense;
  reranked?: { scores: Dense; columns: Int32Array };
}

/** Scores one ballot, and reranks its best candidates if the model does. */
export function* scoreBallot(
  ballot: Ballot,
  config: CorPipeConfig,
  embedded: Outputs[],
  states: Dense[],
): Stage<Scores & { antecedents: Antecedents }> {
  const { candidates, own } = ballot;
  const inputs = linkInputs([ballot], config, false);
  const linked = yield {
    graph: "link",
    feeds: (member) => inputs.feeds(member, embedded[member].mentions, states[member]),
  };
  inputs.store(linked);
  const scores = linked.map((outputs) => outputs.scores);
  const probabilities = meanSoftmax(scores);
  if (!config.pairFeatures || !config.rerank)
    return { scores: scores[0], antecedents: { probabilities, width: candidates.length } };

  const shortlist = config.reranksPairs
    ? pairShortlistFeeds(candidates, own, meanScores(scores), inputs.pairs, config.rerank)
    : shortlistFeeds(candidates, own, meanScores(scores), probabilities, inputs.pairs, config.rerank);
  const second = yield { graph: "rerank", feeds: (member) => ({ ...linked[member], ...shortlist }) };
  const reranked = { scores: second[0].scores, columns: shortlist.shortlist.data as Int32Array };
  const antecedents = {
    probabilities: meanSoftmax(second.map((outputs) => outputs.scores)),
    width: reranked.scores.shape[1],
    columns: reranked.columns,
  };
  return { scores: scores[0], reranked, antecedents };
}

export interface Linked extends Ballot, Scores {
  heads?: Dense;
}

/** All stages for one passage, which has at least one span: puts its spans into entities, and into the memory. */
export function* linkSpans(
  passage: Passage,
  spans: Span[],
  states: Dense[],
  rows: Dense[],
  context: DocumentContext,
): Stage<Linked> {
  const overlap = context.memory.spansFrom(passage.from);
  const { outputs, passages } = yield* embedSpans([{ passage, context, spans, overlap }], rows);
  const ballot = openBallot(passages[0]);
  const { antecedents, ...scores } = yield* scoreBallot(ballot, context.config, outputs, states);
  decide(ballot, antecedents, context);
  return { ...ballot, ...scores, heads: outputs[0].heads };
}
