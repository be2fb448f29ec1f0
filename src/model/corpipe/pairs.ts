/**
 * Features of a mention and a candidate antecedent. They bring most of the accuracy of a frozen or hashed encoder.
 * A passage has some 100,000 pairs, but only a thousand or two distinct sets of features: we call those patterns.
 * So the network gets a table of patterns, and for each pair one number.
 */

import { IMPOSSIBLE } from "../common/numbers.js";
import type { Span } from "../common/spans.js";
import type { Feeds } from "../nn/ops.js";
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
  /** [patterns, PAIR_FEATURES] */
  readonly features: number[] = Array.from({ length: 2 * PAIR_FEATURES }, (_, at) =>
    Number(at === ITSELF * PAIR_FEATURES + AT.itself),
  );
  /** By overlap, and then by code: two small integers are looked up faster than one large number. */
  readonly #ids: Map<number, number>[] = [];

  /** @param compares Without it, a pair is only forbidden or not, for a network that reads no features. */
  constructor(private readonly compares = true) {}

  get count(): number {
    return this.features.length / PAIR_FEATURES;
  }

  get feeds(): Feeds {
    const { count } = this;
    return {
      patternFeatures: { data: Float32Array.from(this.features), shape: [count, PAIR_FEATURES] },
      forbidden: { data: new Float32Array(count).fill(IMPOSSIBLE, FORBIDDEN, FORBIDDEN + 1), shape: [count] },
    };
  }

  /** Fills a row of `ids`, `stride` long, for each candidate from `own` on: its pattern with each candidate. */
  fill(candidates: Comparable[], own: number, ids: Int32Array, stride = candidates.length): void {
    const latest = new Map<number, number>();
    const next = new Int32Array(candidates.length).fill(candidates.length); // the next candidate with the same head
    candidates.forEach(({ traits }, i) => {
      const previous = latest.get(traits.head);
      if (previous !== undefined) next[previous] = i;
      latest.set(traits.head, i);
    });

    for (let m = own, row = 0; m < candidates.length; m++, row += stride) {
      const mention = candidates[m];
      ids[row + m] = ITSELF;
      for (let c = m - 1, sameHeads = 0, lastCode = -1, lastId = 0; c >= 0; c--) {
        const candidate = candidates[c];
        const sameHead = candidate.traits.head === mention.traits.head;
        // An antecedent starts strictly earlier.
        if (candidate.span.start === mention.span.start) ids[row + c] = FORBIDDEN;
        else if (!this.compares) ids[row + c] = ITSELF;
        else {
          let code = codeOf(mention, candidate) | (bucket(sameHeads, 5) << HEADS_SHIFT);
          if (next[c] < m) code |= bit(AT.headRecurs);
          if (sameHead && sameHeads) code |= bit(AT.notNearestSameHead);
          if (mention.traits.bits & candidate.traits.bits)
            ids[row + c] = this.#withOverlap(code, mention.traits, candidate.traits);
          else {
            if (code !== lastCode) [lastCode, lastId] = [code, this.#idOf(code, 0)];
            ids[row + c] = lastId;
          }
        }
        if (sameHead) sameHeads++;
      }
    }
  }

  #withOverlap(code: number, a: Traits, b: Traits): number {
    let shared = 0;
    for (const word of a.words) if (b.words.includes(word)) shared++;
    const holds =
      (b.words.includes(a.head) ? bit(AT.candidateHoldsHead) : 0) |
      (a.words.includes(b.head) ? bit(AT.mentionHoldsHead) : 0);
    return this.#idOf(code | holds, shared && (shared << 8) | (a.words.length << 4) | b.words.length);
  }

  #idOf(code: number, overlap: number): number {
    this.#ids[overlap] ??= new Map();
    const known = this.#ids[overlap].get(code);
    if (known !== undefined) return known;
    this.#ids[overlap].set(code, this.count);
    this.features.push(...featuresOf(code, overlap));
    return this.count - 1;
  }
}

function codeOf({ span, traits: a, order }: Comparable, candidate: Comparable): number {
  const b = candidate.traits;
  let code = bucket(order - candidate.order, MENTION_BUCKETS + 1) << MENTIONS_SHIFT;
  code |= bucket(a.sentence - b.sentence, SENTENCE_BUCKETS) << SENTENCES_SHIFT;
  if (a.whole === b.whole) code |= bit(AT.sameWhole);
  if (a.head === b.head) code |= bit(AT.sameHead);
  if (a.stem === b.stem) code |= bit(AT.sameStem);
  if (a.ending === b.ending) code |= bit(AT.sameEnding);
  if (a.first === b.first) code |= bit(AT.sameFirst);
  if (a.last === b.last) code |= bit(AT.sameLast);
  if (a.initials === b.initials && a.initials >= 0) code |= bit(AT.sameInitials);
  if (candidate.span.end >= span.end) code |= bit(AT.nested);
  else if (span.start - candidate.span.end <= 2 && a.sentence === b.sentence) code |= bit(AT.adjacent);
  if (a.speaker && b.speaker) code |= bit(a.speaker === b.speaker ? AT.sameSpeaker : AT.otherSpeaker);
  if (a.quote === b.quote) code |= bit(AT.sameQuote);
  else if ((a.quote ^ b.quote) & 1) code |= bit(AT.acrossQuote);
  return code;
}

function featuresOf(code: number, overlap: number): number[] {
  const features = new Array<number>(PAIR_FEATURES).fill(0);
  for (let at: number = AT.sameWhole; at < PAIR_FEATURES; at++) if (code & bit(at)) features[at] = 1;
  features[AT.mentionsApart + ((code >> MENTIONS_SHIFT) & 15) - 1] = 1;
  features[AT.sentencesApart + ((code >> SENTENCES_SHIFT) & 7)] = 1;
  features[AT.sameHeadsBetween] = (code >> HEADS_SHIFT) / 2;
  if (overlap) {
    features[AT.shareOfMention] = (overlap >> 8) / ((overlap >> 4) & 15);
    features[AT.shareOfCandidate] = (overlap >> 8) / (overlap & 15);
  }
  return features;
}
