import { sum } from "../../core/sum.js";
import type { Fractions } from "./metrics.js";
import { CONLL_METRICS, type Metric } from "./options.js";

/** In per cent, unrounded. */
export interface Score {
  recall: number;
  precision: number;
  f1: number;
}

/** The metrics that were asked for, and `conll`, the mean F1 of `muc`, `bcub` and `ceafe`, if those are among them. */
export type Scores = { conll?: number } & { [M in Metric]?: Score };

/** What one document adds to each metric. */
export type Counts = { [M in Metric]?: Fractions[] };

/** The scores of documents taken together: their counts are summed, then divided. */
export function scoresOf(documents: readonly Counts[], metrics: readonly Metric[]): Scores {
  const shares = new Map(metrics.map((metric) => [metric, divide(documents.map((counts) => counts[metric] ?? []))]));
  const scores: Scores = {};
  if (CONLL_METRICS.every((metric) => shares.has(metric))) {
    scores.conll = (sum(CONLL_METRICS, (metric) => shares.get(metric)?.f1 ?? 0) / 3) * 100;
  }
  for (const [metric, { recall, precision, f1 }] of shares) {
    scores[metric] = { recall: recall * 100, precision: precision * 100, f1: f1 * 100 };
  }
  return scores;
}

/** The mean over a metric's classes, leaving out any that is empty on both sides. */
function divide(documents: Fractions[][]): Score {
  const classes: Score[] = [];
  for (let index = 0; index < (documents[0]?.length ?? 0); index++) {
    const [recalled, keys, precise, responses] = [0, 1, 2, 3].map((at) =>
      sum(documents, (counts) => counts[index][at]),
    );
    if (keys === 0 && responses === 0) continue;
    const [recall, precision] = [keys && recalled / keys, responses && precise / responses];
    classes.push({ recall, precision, f1: recall + precision && (2 * precision * recall) / (precision + recall) });
  }
  return meanScore(classes);
}

export function meanScore(scores: readonly Score[]): Score {
  const mean = (part: keyof Score) => scores.length && sum(scores, (score) => score[part]) / scores.length;
  return { recall: mean("recall"), precision: mean("precision"), f1: mean("f1") };
}
