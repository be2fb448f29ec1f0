import { UdcorefError, UsageError } from "../core/errors.js";
import type { Context } from "../pipeline/blocks/block.js";
import { completeContext } from "../pipeline/blocks/context.js";
import { type Corpus, findCorpora, pairsOf, type ReadOptions, type ScoreInput } from "./corpora.js";
import { pairedBootstrap } from "./metrics/bootstrap.js";
import { CONLL_METRICS, type ScoreOptions, withDefaults } from "./metrics/options.js";
import { Scorer } from "./metrics/scorer.js";
import { mapVariants, type Scored, type ScoreReport, summarizeCorpora, summarizeCorpus, VARIANTS } from "./summary.js";

export interface ScoreReportOptions
  extends ScoreOptions,
    ReadOptions,
    Partial<Pick<Context, "signal" | "stdin" | "warn">> {
  /** Adds each document's own scores. */
  perDocument?: boolean;
  /** A second response, to test the difference in CoNLL score by a paired bootstrap. */
  baseline?: ScoreInput;
  /** The bootstrap's number of samples. Default: 1000. */
  samples?: number;
  /** The bootstrap's seed. Default: 1. */
  seed?: number;
}

/** Scores a response against its key, as the official CorefUD scorer does. */
export async function score(
  key: ScoreInput,
  response: ScoreInput,
  options: ScoreReportOptions = {},
): Promise<ScoreReport> {
  return (await scoreSystems(key, [response], options))[0];
}

/** The report of each response. The key and the baseline are read once for them all. */
export async function scoreSystems(
  key: ScoreInput,
  responses: ScoreInput[],
  options: ScoreReportOptions,
): Promise<ScoreReport[]> {
  const { baseline, samples = 1000, seed = 1, perDocument = false } = options;
  const context = completeContext(options);
  const settings = withDefaults(options);
  if (baseline !== undefined && !CONLL_METRICS.every((metric) => settings.metrics.includes(metric))) {
    throw new UsageError("The bootstrap compares CoNLL scores. Keep muc, bcub and ceafe among the metrics.");
  }
  if (!Number.isInteger(samples) || samples < 1) throw new UsageError("samples must be a whole number above 0.");
  const inputs = baseline === undefined ? responses : [...responses, baseline];
  const { corpora, isTable } = await findCorpora(key, inputs, options, context);

  const systems = inputs.map((): Scored[] => []);
  for (const corpus of corpora) {
    for (const [at, scored] of (await scoreCorpus(corpus, isTable, settings, context)).entries())
      systems[at].push(scored);
  }
  const reports = systems.map(
    (scored): ScoreReport =>
      isTable ? summarizeCorpora(scored, perDocument) : summarizeCorpus(scored[0], perDocument),
  );
  if (baseline === undefined) return reports;

  const base = systems[responses.length];
  if (base.every(({ scorer }) => scorer.documents.length < 2)) {
    throw new UdcorefError(
      'The bootstrap samples whole documents, and the key has only one. Mark more with "# newdoc".',
    );
  }
  return reports.slice(0, -1).map((report, system) => {
    const pairs = systems[system].map(({ scorer }, corpus) =>
      scorer.documents.map(({ counts }, index) => [counts, base[corpus].scorer.documents[index].counts] as const),
    );
    for (const [at, { name }] of base.entries()) {
      const own = report.corpora?.[name];
      if (own && pairs[at].length > 1) own.significance = pairedBootstrap([pairs[at]], samples, seed);
    }
    return { ...report, significance: pairedBootstrap(pairs, samples, seed), baseline: reports[responses.length] };
  });
}

async function scoreCorpus(
  corpus: Corpus,
  withVariants: boolean,
  options: ScoreOptions,
  context: Context,
): Promise<Scored[]> {
  const variant = (settings: ScoreOptions) =>
    new Scorer({ ...options, ...settings, metrics: CONLL_METRICS, exactWithoutHeads: true });
  // What is odd about the key is said once, however many systems answer it.
  const said = new Set<string>();
  function warn(message: string): void {
    if (!said.has(message)) context.warn(message);
    said.add(message);
  }
  const systems = corpus.responses.map(() => ({
    name: corpus.name,
    scorer: new Scorer(options, warn),
    variants: withVariants ? mapVariants((label) => variant(VARIANTS[label])) : undefined,
  }));
  for await (const [gold, answers] of pairsOf(corpus, context)) {
    for (const [at, { scorer, variants }] of systems.entries()) {
      for (const each of [scorer, ...Object.values(variants ?? {})]) each.add(gold, answers[at], answers);
    }
  }
  return systems;
}
