import { Random } from "../../core/random.js";
import { sum } from "../../core/sum.js";
import { type Counts, scoresOf } from "./counts.js";
import { CONLL_METRICS } from "./options.js";

/** How two responses differ in CoNLL score. */
export interface Significance {
  /** The CoNLL score of the response that this one is compared with. */
  baseline: number;
  /** The response's score less the baseline's. */
  difference: number;
  /** The middle 95% of the resampled differences. */
  interval: [low: number, high: number];
  /** Two-sided: how often chance alone gives a difference at least this large. */
  p: number;
  samples: number;
}

/** The documents of one corpus, each with the counts of the response and of the baseline. */
export type PairedCorpus = (readonly [response: Counts, baseline: Counts])[];

/**
 * The paired bootstrap (Berg-Kirkpatrick et al. 2012) on the macro-averaged CoNLL score.
 * Documents are drawn within each corpus, so that every sample weighs the corpora alike.
 */
export function pairedBootstrap(corpora: PairedCorpus[], samples: number, seed: number): Significance {
  const random = new Random(seed);
  const difference = macro(corpora, 0) - macro(corpora, 1);
  const differences = Float64Array.from({ length: samples }, () => {
    const sample = corpora.map((corpus) => corpus.map(() => corpus[random.below(corpus.length)]));
    return macro(sample, 0) - macro(sample, 1);
  }).sort();
  const asLarge = sum(differences, (drawn) => Number(Math.abs(drawn - difference) >= Math.abs(difference)));
  const tail = Math.floor(samples * 0.025);
  return {
    baseline: macro(corpora, 1),
    difference,
    interval: [differences[tail], differences[samples - 1 - tail]],
    p: (asLarge + 1) / (samples + 1),
    samples,
  };
}

function macro(corpora: PairedCorpus[], side: 0 | 1): number {
  const sides = corpora.map((corpus) => corpus.map((pair) => pair[side]));
  return sum(sides, (counts) => scoresOf(counts, CONLL_METRICS).conll ?? 0) / corpora.length;
}
