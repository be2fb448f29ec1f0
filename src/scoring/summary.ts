import { sum } from "../core/sum.js";
import type { Significance } from "./metrics/bootstrap.js";
import { meanScore, type Score, type Scores, scoresOf } from "./metrics/counts.js";
import type { ScoreOptions } from "./metrics/options.js";
import type { Scorer } from "./metrics/scorer.js";

/** The settings under which the shared task's leaderboard gives the CoNLL score. It ranks by the first. */
export const VARIANTS = {
  head: { match: "head", singletons: false },
  partial: { match: "partial", singletons: false },
  exact: { match: "exact", singletons: false },
  singletons: { match: "head", singletons: true },
} as const satisfies Record<string, ScoreOptions>;

export type Variant = keyof typeof VARIANTS;

export interface CorpusScores extends Scores {
  /** Set if the files mark no heads, and were matched exactly for that reason; for an average, if all its corpora were. */
  match?: "exact";
  /** The CoNLL score in each of the leaderboard's variants; for a folder or a zip. */
  variants?: Record<Variant, number>;
  /** Each document's own scores, if they were asked for. */
  documents?: (Scores & { id: string | null })[];
  /** The paired bootstrap against a baseline, if there is one. A corpus of one document has none. */
  significance?: Significance;
  /** In the macro average: `zero` over only those corpora whose key has anaphoric zeros, if any has. */
  zeroWhereAnnotated?: Score & { corpora: number };
}

/** With several corpora, the scores at the top are the macro average. */
export interface ScoreReport extends CorpusScores {
  corpora?: Record<string, CorpusScores>;
  /** The mean over corpora. */
  macro?: CorpusScores;
  /** All documents taken as one corpus. */
  micro?: CorpusScores;
  /** The baseline's own report. */
  baseline?: ScoreReport;
}

/** A corpus that has been scored. */
export interface Scored {
  name: string;
  scorer: Scorer;
  variants?: Record<Variant, Scorer>;
}

export function summarizeCorpus(corpus: Scored, perDocument: boolean): CorpusScores {
  const { documents, settings } = corpus.scorer;
  const summary = average([corpus], micro);
  if (perDocument) {
    summary.documents = documents.map(({ id = null, counts }) => ({ id, ...scoresOf([counts], settings.metrics) }));
  }
  return summary;
}

export function summarizeCorpora(corpora: Scored[], perDocument: boolean): ScoreReport {
  const mean = average(corpora, macro);
  const hasZeros = ({ scorer }: Scored) => scorer.documents.some(({ counts }) => counts.zero?.[0][1]);
  const zeros = corpora.filter(hasZeros).flatMap(({ scorer }) => scorer.scores.zero ?? []);
  if (zeros.length > 0) mean.zeroWhereAnnotated = { ...meanScore(zeros), corpora: zeros.length };
  const each = corpora.map((corpus) => [corpus.name, summarizeCorpus(corpus, perDocument)]);
  return { ...mean, corpora: Object.fromEntries(each), macro: mean, micro: average(corpora, micro) };
}

/** One value for each variant. */
export function mapVariants<T>(value: (variant: Variant) => T): Record<Variant, T> {
  const entries = (Object.keys(VARIANTS) as Variant[]).map((variant) => [variant, value(variant)]);
  return Object.fromEntries(entries);
}

function average(corpora: Scored[], combine: (scorers: Scorer[]) => Scores): CorpusScores {
  const summary: CorpusScores = combine(corpora.map(({ scorer }) => scorer));
  if (corpora.every(({ scorer }) => scorer.lacksHeads)) summary.match = "exact";
  const tables = corpora.flatMap(({ variants }) => variants ?? []);
  if (tables.length > 0)
    summary.variants = mapVariants((name) => combine(tables.map((table) => table[name])).conll ?? 0);
  return summary;
}

function micro(scorers: Scorer[]): Scores {
  const counts = scorers.flatMap(({ documents }) => documents.map((document) => document.counts));
  return scoresOf(counts, scorers[0].settings.metrics);
}

function macro(scorers: Scorer[]): Scores {
  const each = scorers.map(({ scores }) => scores);
  const mean: Scores = each[0].conll === undefined ? {} : { conll: sum(each, ({ conll = 0 }) => conll) / each.length };
  for (const metric of scorers[0].settings.metrics)
    mean[metric] = meanScore(each.flatMap((scores) => scores[metric] ?? []));
  return mean;
}
