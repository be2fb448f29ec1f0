/** From the tagger's scores to spans, and from spans to the inputs that embed them. */

import { type Passage, sentencesOf } from "../common/items.js";
import { argmax, IMPOSSIBLE, indices, meanScores, meanSoftmax } from "../common/numbers.js";
import { compareSpans, type Span } from "../common/spans.js";
import type { Feeds } from "../nn/ops.js";
import type { Dense } from "../nn/weights.js";
import { type CorPipeConfig, SLOTS } from "./config.js";
import { decodeTags, parseTag, type Tag } from "./tags.js";
import { chain, constrained, greedy } from "./viterbi.js";

/** A head is looked for among a span's first eight words and its last four. */
export const HEAD_CANDIDATES = 12;
const LAST_WORDS = 4;
/** Buckets of a span's length: 1, 2, 3 to 4, 5 to 8, and so on. */
export const LENGTHS = 6;

/** Makes the function that finds a passage's spans in the members' tag scores. `transitions` are a CRF's. */
export function spanFinder(
  config: CorPipeConfig,
  transitions?: Float32Array,
): (passage: Passage, scores: Dense[], extraBonus: number, bonus?: number, withCertainty?: boolean) => Span[] {
  const tags = config.tags.map(parseTag);
  let decode = config.decoding === "greedy" ? greedy(tags) : constrained(tags, config.depth);
  if (transitions) decode = chain(tags, transitions, config.decoding === "crf-constrained");

  return (passage, members, extraBonus, bonus = config.bonus, withCertainty = false) => {
    // Label smoothing leaves every tag some probability, so a large bonus for each push would favour the longest tags.
    const bonuses = Float32Array.from(tags, ({ pushes }) => pushes * bonus + (pushes && extraBonus));
    const scores = meanScores(members);
    for (let at = 0; at < scores.length; at += tags.length) {
      for (let tag = 0; tag < tags.length; tag++) scores[at + tag] += bonuses[tag];
    }
    const at = (item: number) => (item - passage.from) * tags.length;
    const probabilities = withCertainty ? meanSoftmax(members) : undefined;
    return sentencesOf(passage)
      .flatMap(([start, end]) =>
        decodeTags(
          decode(scores.subarray(at(start), at(end))).map((tag) => tags[tag]),
          start,
        ),
      )
      .map(([start, end]) => {
        const span: Span = { start, end, head: start };
        if (probabilities) span.certainty = certaintyOf(tags, probabilities, at(start), at(end));
        return span;
      });
  };
}

/** The tagger's probability that a mention opens in the row at `first`, or closes in that at `last` if that is less. */
function certaintyOf(tags: Tag[], probabilities: ArrayLike<number>, first: number, last: number): number {
  const chance = (row: number, fits: (tag: Tag) => boolean) =>
    tags.reduce((sum, tag, at) => sum + (fits(tag) ? probabilities[row + at] : 0), 0);
  const opens = chance(first, ({ pushes }) => pushes > 0);
  const closes = chance(last, ({ steps, pushes }) => steps.length > pushes);
  return Math.min(opens, closes);
}

/** Reads each word's slots in order, up to the first that holds no zero. */
export function findZeros(
  { from, start, end }: Passage,
  members: Dense[],
  { relations, bonus }: CorPipeConfig,
): Span[] {
  const scores = meanScores(members);
  const zeros: Span[] = [];
  for (let word = start; word < end; word++) {
    for (let slot = 0; slot < SLOTS; slot++) {
      const at = ((word - from) * SLOTS + slot) * relations.length;
      scores[at] -= bonus;
      const relation = argmax(scores, at, relations.length);
      if (!relation) break;
      zeros.push({ start: word, end: word, head: word, zero: { slot, relation: relations[relation] } });
    }
  }
  return zeros;
}

export function merge(...lists: Span[][]): Span[] {
  return lists.flat().sort(compareSpans);
}

/** The item in a span's `place`-th candidate for the head. */
export function headCandidate({ start, end }: Span, place: number): number {
  const long = end - start >= HEAD_CANDIDATES;
  return long && place >= HEAD_CANDIDATES - LAST_WORDS ? end - (HEAD_CANDIDATES - 1 - place) : start + place;
}

/** Where a passage lies among the words of its batch. */
export interface Placement {
  firstWord: number;
  words: number;
}

export function embedFeeds(
  { from }: Passage,
  spans: Span[],
  config: CorPipeConfig,
  { firstWord, words }: Placement,
): Feeds {
  const row = ({ zero }: Span, item: number) =>
    zero ? words + (firstWord + item - from) * SLOTS + Math.min(zero.slot, SLOTS - 1) : firstWord + item - from;
  const ends = indices(
    spans.flatMap((span) => [row(span, span.start), row(span, span.end)]),
    [spans.length, 2],
  );
  if (!config.heads) return { ends };

  const shape = [spans.length, HEAD_CANDIDATES];
  const [inside, outside] = [new Int32Array(shape[0] * shape[1]), new Float32Array(shape[0] * shape[1])];
  spans.forEach((span, i) => {
    for (let place = 0; place < HEAD_CANDIDATES; place++) {
      const item = headCandidate(span, place);
      inside[i * HEAD_CANDIDATES + place] = row(span, Math.min(item, span.end));
      if (item > span.end) outside[i * HEAD_CANDIDATES + place] = IMPOSSIBLE;
    }
  });
  const kinds = spans.map(({ start, end, zero }) =>
    zero
      ? LENGTHS + Math.max(config.relations.indexOf(zero.relation), 0)
      : Math.min(32 - Math.clz32(end - start), LENGTHS - 1),
  );
  return { ends, inside: indices(inside, shape), outside: { data: outside, shape }, kinds: indices(kinds) };
}
