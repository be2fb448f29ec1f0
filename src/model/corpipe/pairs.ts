/**
 * Features of a mention and a candidate antecedent. They bring most of the accuracy of a frozen or hashed encoder.
 * A passage has some 100,000 pairs, but only a thousand or two distinct sets of features: we call those patterns.
 * So the network gets a table of patterns, and for each pair one number.
 */

import { IMPOSSIBLE } from "../common/numbers.js";
import type { Span } from "../common/spans.js";
import type { Feeds } from "../nn/ops.js";
import type { Dense } from "../nn/weights.js";
import type { Traits } from "./traits.js";

export interface Comparable {
  span: Span;
  traits: Traits;
  /** The mention's number in its document. */
  order: number;
}

export const PAIR_FEATURES = 36;
const [MENTION_BUCKETS, SENTENCE_BUCKETS] = [9, 6];

/** Each feature's place. Stored models depend on this order. */
const AT = {
  itself: 0,
  mentionsApart: 1,
  sentencesApart: 10,
  sameWhole: 16,
  sameHead: 17,
  sameStem: 18,
  sameEnding: 19,
  sameFirst: 20,
  sameLast: 21,
  sameInitials: 22,
  shareOfMention: 23,
  shareOfCandidate: 24,
  candidateHoldsHead: 25,
  mentionHoldsHead: 26,
  nested: 27,
  adjacent: 28,
  sameSpeaker: 29,
  otherSpeaker: 30,
  sameQuote: 31,
  acrossQuote: 32,
  headRecurs: 33,
  sameHeadsBetween: 34,
  notNearestSameHead: 35,
} as const;

/**
 * A pattern's code has a bit for each feature from `sameWhole` on, and above these the three buckets.
 * Its `overlap`, 4 bits each, is the words that the two share, the mention's words, and the candidate's.
 */
const [MENTIONS_SHIFT, SENTENCES_SHIFT, HEADS_SHIFT] = [20, 24, 27];
const bit = (feature: number) => 1 << (feature - AT.sameWhole);
const [FORBIDDEN, ITSELF] = [0, 1];

/** 0, 1, 2, 3 to 4, 5 to 8, and so on. */
export function bucket(count: number, buckets: number): number {
  return count < 2 ? count : Math.min(33 - Math.clz32(count - 1), buckets - 1);
}

/** The patterns met in one run of the link graph. Pattern 0 is a pair that may not be linked. */
export class Patterns {
  /** Each pattern's code and overlap. The first two patterns have none. */
  readonly #codes = [0, 0];
  readonly #overlaps = [0, 0];
  /** A hash table of ids, with 0 where it is free. It is several times as fast as a `Map`. */
  #slots = new Int32Array(8192);

  /** @param compares Without it, a pair is only forbidden or not, for a network that reads no features. */
  constructor(private readonly compares = true) {}

  get count(): number {
    return this.#codes.length;
  }

  get feeds(): Feeds & { patternFeatures: Dense } {
    const { count } = this;
    const features = new Float32Array(count * PAIR_FEATURES);
    features[ITSELF * PAIR_FEATURES + AT.itself] = 1;
    for (let id = ITSELF + 1; id < count; id++)
      unpack(this.#codes[id], this.#overlaps[id], features, id * PAIR_FEATURES);
    return {
      patternFeatures: { data: features, shape: [count, PAIR_FEATURES] },
      forbidden: { data: new Float32Array(count).fill(IMPOSSIBLE, FORBIDDEN, FORBIDDEN + 1), shape: [count] },
    };
  }

  /** Fills a row of `ids`, `stride` long, for each candidate from `own` on: its pattern with each candidate. */
  fill(candidates: Comparable[], own: number, ids: Int32Array, stride = candidates.length): void {
    const comparison = new Comparison(candidates);
    for (let m = 0; m < candidates.length; m++) {
      if (m >= own) this.#fillRow(comparison, m, ids.subarray((m - own) * stride, (m - own) * stride + m + 1));
      comparison.pass(m);
    }
  }

  #fillRow(comparison: Comparison, m: number, row: Int32Array): void {
    const { codes, overlaps, starts } = comparison;
    if (this.compares) comparison.compare(m);
    row[m] = ITSELF;
    for (let c = m - 1; c >= 0; c--) {
      // An antecedent starts strictly earlier.
      if (starts[c] === starts[m]) row[c] = FORBIDDEN;
      else row[c] = this.compares ? this.#idOf(codes[c], overlaps[c]) : ITSELF;
    }
  }

  #idOf(code: number, overlap: number): number {
    return this.#slots[this.#slotOf(code, overlap)] || this.#add(code, overlap);
  }

  #slotOf(code: number, overlap: number): number {
    const mask = this.#slots.length - 1;
    for (
      let slot = (Math.imul(code ^ (overlap << 7), 0x9e3779b1) >>> Math.clz32(mask)) | 0;
      ;
      slot = (slot + 1) & mask
    ) {
      const id = this.#slots[slot];
      if (id === 0 || (this.#codes[id] === code && this.#overlaps[id] === overlap)) return slot;
    }
  }

  #add(code: number, overlap: number): number {
    this.#codes.push(code);
    this.#overlaps.push(overlap);
    const isCrowded = 2 * this.count > this.#slots.length;
    if (isCrowded) this.#slots = new Int32Array(4 * this.#slots.length);
    for (let id = isCrowded ? ITSELF + 1 : this.count - 1; id < this.count; id++)
      this.#slots[this.#slotOf(this.#codes[id], this.#overlaps[id])] = id;
    return this.count - 1;
  }
}

/** The traits that two mentions either share or not, in the order of their features from `sameWhole` on. */
const MATCHED = ["whole", "head", "stem", "ending", "first", "last", "initials"] as const;
const NONE: number[] = [];

/**
 * Compares each mention in turn with all before it. Few pairs have a word in common, so those are found through
 * indexes, and the loop over all pairs reads only numbers.
 */
class Comparison {
  /** For each earlier candidate, after `compare`. */
  readonly codes: Int32Array;
  readonly overlaps: Int32Array;
  readonly starts: Int32Array;
  readonly #ends: Int32Array;
  readonly #orders: Int32Array;
  readonly #sentences: Int32Array;
  readonly #speakers: Int32Array;
  readonly #quotes: Int32Array;
  /** The bit of `headRecurs`, once a later candidate has had the same head. */
  readonly #recurs: Int32Array;
  /** The candidates so far, by the value of each of `MATCHED`, and by each of their words. */
  readonly #byTrait = MATCHED.map(() => new Map<number, number[]>());
  readonly #byHead = this.#byTrait[MATCHED.indexOf("head")];
  readonly #byWord = new Map<number, number[]>();

  constructor(private readonly candidates: Comparable[]) {
    const column = (of: (candidate: Comparable) => number) => new Int32Array(candidates.map(of));
    [this.codes, this.overlaps, this.#recurs] = [0, 1, 2].map(() => new Int32Array(candidates.length));
    this.starts = column(({ span }) => span.start);
    this.#ends = column(({ span }) => span.end);
    this.#orders = column(({ order }) => order);
    this.#sentences = column(({ traits }) => traits.sentence);
    this.#speakers = column(({ traits }) => traits.speaker);
    this.#quotes = column(({ traits }) => traits.quote);
  }

  /** Makes `m` one of the earlier candidates. */
  pass(m: number): void {
    const { traits } = this.candidates[m];
    const previous = this.#byHead.get(traits.head)?.at(-1);
    if (previous !== undefined) this.#recurs[previous] = bit(AT.headRecurs);
    const file = (index: Map<number, number[]>, key: number) => index.get(key)?.push(m) ?? index.set(key, [m]);
    // Initials are -1 where there are none.
    for (const [i, trait] of MATCHED.entries()) if (traits[trait] >= 0) file(this.#byTrait[i], traits[trait]);
    for (const word of traits.words) file(this.#byWord, word);
  }

  compare(m: number): void {
    const { codes } = this;
    const { traits } = this.candidates[m];
    const sameHeads = this.#byHead.get(traits.head) ?? NONE;
    // Between two candidates with the mention's head, all have as many of those after them.
    for (let between = 0, end = m; end > 0; between++) {
      const start = sameHeads[sameHeads.length - 1 - between] ?? 0;
      this.#comparePlaces(m, start, end, bucket(between, 5) << HEADS_SHIFT);
      if (between > 0 && between < sameHeads.length) codes[start] |= bit(AT.notNearestSameHead);
      end = start;
    }
    for (let i = 0; i < MATCHED.length; i++)
      for (const c of this.#byTrait[i].get(traits[MATCHED[i]]) ?? NONE) codes[c] |= bit(AT.sameWhole + i);
    this.#compareWords(traits, m);
  }

  #comparePlaces(m: number, from: number, to: number, shared: number): void {
    const { codes } = this;
    const ends = this.#ends;
    const orders = this.#orders;
    const sentences = this.#sentences;
    const speakers = this.#speakers;
    const quotes = this.#quotes;
    const recurs = this.#recurs;
    const [start, end, order] = [this.starts[m], ends[m], orders[m]];
    const [sentence, speaker, quote] = [sentences[m], speakers[m], quotes[m]];
    for (let c = from; c < to; c++) {
      let code = shared | recurs[c];
      code |= bucket(order - orders[c], MENTION_BUCKETS + 1) << MENTIONS_SHIFT;
      code |= bucket(sentence - sentences[c], SENTENCE_BUCKETS) << SENTENCES_SHIFT;
      if (ends[c] >= end) code |= bit(AT.nested);
      else if (start - ends[c] <= 2 && sentence === sentences[c]) code |= bit(AT.adjacent);
      if (speaker && speakers[c]) code |= bit(speaker === speakers[c] ? AT.sameSpeaker : AT.otherSpeaker);
      if (quote === quotes[c]) code |= bit(AT.sameQuote);
      else code |= ((quote ^ quotes[c]) & 1) * bit(AT.acrossQuote);
      codes[c] = code;
    }
  }

  #compareWords({ head, words, bits }: Traits, m: number): void {
    const { codes, overlaps, candidates } = this;
    overlaps.fill(0, 0, m);
    // A long mention's words may leave out its head. Stored models know `holds` only where the words' bits meet.
    const mark = (holders: number[] | undefined, feature: number) => {
      for (const c of holders ?? NONE) if (bits & candidates[c].traits.bits) codes[c] |= bit(feature);
    };
    mark(this.#byWord.get(head), AT.candidateHoldsHead);
    for (const word of words) {
      mark(this.#byHead.get(word), AT.mentionHoldsHead);
      for (const c of this.#byWord.get(word) ?? NONE)
        overlaps[c] = (overlaps[c] || (words.length << 4) | candidates[c].traits.words.length) + (1 << 8);
    }
  }
}

function unpack(code: number, overlap: number, features: Float32Array, row: number): void {
  for (let at: number = AT.sameWhole; at < PAIR_FEATURES; at++) if (code & bit(at)) features[row + at] = 1;
  features[row + AT.mentionsApart + ((code >> MENTIONS_SHIFT) & 15) - 1] = 1;
  features[row + AT.sentencesApart + ((code >> SENTENCES_SHIFT) & 7)] = 1;
  features[row + AT.sameHeadsBetween] = (code >> HEADS_SHIFT) / 2;
  if (overlap) {
    features[row + AT.shareOfMention] = (overlap >> 8) / ((overlap >> 4) & 15);
    features[row + AT.shareOfCandidate] = (overlap >> 8) / (overlap & 15);
  }
}
