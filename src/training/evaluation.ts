import type { Document } from "../core/document.js";
import type { Entity } from "../core/entity.js";
import type { Reporter } from "../core/reporter.js";
import { findHead } from "../corpus/edit/heads.js";
import { architectures } from "../model/architectures.js";
import { type Calibration, calibrated, logOdds } from "../model/common/calibration.js";
import type { Manifest } from "../model/common/manifest.js";
import type { Rules } from "../model/common/prediction.js";
import { styleOf } from "../model/common/styles.js";
import { alignMentions } from "../scoring/metrics/alignment.js";
import { CONLL_METRICS } from "../scoring/metrics/options.js";
import { Scorer } from "../scoring/metrics/scorer.js";
import type { Corpora } from "./corpora.js";
import type { TrainableModel } from "./model.js";
import { factsOf, type Kept, loaded } from "./shelf.js";

/** A decision's probability, and whether it was right. */
type Decision = [probability: number, right: boolean];

/** Fewer decisions than this say too little about the probabilities. */
const LEAST_OUTCOMES = 200;
/** Each document in progress holds its vectors and an open file. */
const DOCUMENTS_AT_ONCE = 16;

export type Findings = Pick<Manifest, "calibration"> & Required<Pick<Manifest, "scores" | "calibrations">>;

/** Predicts copies of the dev documents, scores them, and fits the calibration anew. */
export async function evaluate(
  model: TrainableModel,
  manifest: Manifest,
  dev: Corpora,
  { signal }: Reporter,
  rules?: Rules,
): Promise<Findings> {
  const { createPredictor } = await architectures[manifest.architecture]();
  const member = model.member({ ...manifest, calibration: undefined, calibrations: undefined });
  const predictor = createPredictor([member], {
    corpus: "auto",
    rules,
    // A joint model drops the given zeros, so it must predict its own.
    zeros: (manifest.network as { zeros?: string }).zeros === "joint" ? "auto" : "given",
  });
  return measure((documents) => predictor.predict(documents, signal), manifest, dev);
}

/** @param predict Follows the style of each document's corpus. */
export async function measure(
  predict: (documents: Document[]) => Promise<void>,
  manifest: Manifest,
  dev: Corpora,
): Promise<Findings> {
  const scores: Record<string, number> = {};
  const outcomes = new Map<string | undefined, Decision[]>();
  for (const [corpus, documents] of dev) {
    const match = matchOf(documents);
    const scorer = new Scorer({ match, metrics: CONLL_METRICS });
    for (let first = 0; first < documents.length; first += DOCUMENTS_AT_ONCE) {
      const keys = documents.slice(first, first + DOCUMENTS_AT_ONCE).map(loaded);
      const responses = keys.map((key) => Object.assign(key.clone(), { corpus }));
      const style = styleOf(manifest, responses[0], { corpus: "auto" }).name;
      await predict(responses);
      const decisions = outcomes.get(style) ?? [];
      outcomes.set(style, decisions);
      for (const [at, response] of responses.entries()) {
        if (match === "head") for (const mention of response.mentions) mention.head = findHead(mention);
        scorer.add(keys[at], response);
        for (const decision of outcomesOf(keys[at], response, match)) decisions.push(decision);
      }
    }
    scores[corpus] = Number(scorer.scores.conll?.toFixed(2));
  }

  const all = [...outcomes.values()].flat();
  const styles = [...outcomes].filter(([style, some]) => style && some.length >= LEAST_OUTCOMES);
  return {
    scores,
    calibration: all.length < LEAST_OUTCOMES ? undefined : fitCalibration(all),
    calibrations: Object.fromEntries(styles.map(([style, some]) => [style, fitCalibration(some)])),
  };
}

export function matchOf(keys: Kept[]): "head" | "exact" {
  return keys.every((key) => factsOf(key).allowsHeadMatch) ? "head" : "exact";
}

/** A link is right if its entity holds an earlier mention of the gold one; a new entity is right if there was none to link to. */
function outcomesOf(key: Document, response: Document, match: "head" | "exact"): Decision[] {
  const golds = new Map(
    [...alignMentions(key, response, { match, singletons: true })].map(([gold, found]) => [found, gold.entity]),
  );
  const held = new Map<Entity, Set<Entity | undefined>>();
  const met = new Set<Entity | undefined>();
  return response.mentions.flatMap((mention): Decision[] => {
    const [gold, earlier] = [golds.get(mention), held.get(mention.entity)];
    const right = earlier ? earlier.has(gold) : !met.has(gold);
    held.set(mention.entity, (earlier ?? new Set()).add(gold));
    met.add(gold);
    return gold && mention.probability !== undefined ? [[mention.probability, right]] : [];
  });
}

/** Logistic regression on the log-odds by Newton's method, with a little ridge that keeps it finite. */
export function fitCalibration(outcomes: Decision[]): Calibration {
  const fit = { slope: 0, intercept: 0 };
  for (let round = 0; round < 25; round++) {
    let [slope, intercept, xx, x1, ones] = [fit.slope, fit.intercept, 1, 0, 1];
    for (const [probability, right] of outcomes) {
      const [x, p] = [logOdds(probability), calibrated(probability, fit)];
      slope += (p - Number(right)) * x;
      intercept += p - Number(right);
      xx += p * (1 - p) * x * x;
      x1 += p * (1 - p) * x;
      ones += p * (1 - p);
    }
    const determinant = xx * ones - x1 * x1;
    fit.slope -= (ones * slope - x1 * intercept) / determinant;
    fit.intercept -= (xx * intercept - x1 * slope) / determinant;
  }
  return { slope: Number(fit.slope.toFixed(4)), intercept: Number(fit.intercept.toFixed(4)) };
}
