// Fits the confidence of replacements to what the default model predicts on documents that it has not learned from and
// that bench/resolved.js does not measure. Writes src/answer/rewriting/confidence-weights.ts, and prints how well the
// fit is calibrated under cross-validation by document. `cache=FOLDER` keeps the predictions for another run.
import { writeFileSync } from "node:fs";
import { settings } from "../bench/support/measure.js";
import { fittedSets, predicted } from "../bench/support/replacement-sets.js";
import { judge } from "../bench/support/replacements.js";
import { table } from "../bench/support/table.js";
import { Replacer } from "../dist/src/answer/rewriting/replacements.js";

/** The weight of the squared weights, for features of unit variance, against a sum of log-likelihoods. */
const DECAY = 40;
/**
 * One wrong link spoils many pronouns, and one corpus has one kind of text. So the examples of a document or a set
 * beyond so many count by their square root.
 */
const INDEPENDENT = { document: 10, set: 100 };
const [FOLDS, STEPS, RATE, MOMENTUM] = [5, 300, 0.3, 0.9];

const sigmoid = (x) => 1 / (1 + Math.exp(-x));
const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Logistic regression, by gradient descent. The last feature is the constant. */
function fit(examples) {
  const weights = examples[0].x.map(() => 0);
  const velocity = [...weights];
  const total = examples.reduce((sum, { weight }) => sum + weight, 0);
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight, at) => (at < weights.length - 1 ? DECAY * weight : 0));
    for (const { x, y, weight } of examples) {
      const error = weight * (sigmoid(dot(weights, x)) - y);
      for (let at = 0; at < x.length; at++) gradient[at] += error * x[at];
    }
    for (const at of weights.keys()) {
      velocity[at] = MOMENTUM * velocity[at] - (RATE * gradient[at]) / total;
      weights[at] += velocity[at];
    }
  }
  return weights;
}

const damping = (count, independent) => Math.min(1, Math.sqrt(independent / count));

const examples = [];
/** The excerpts of a document go into its fold. */
const folds = new Map();
for (const set of fittedSets()) {
  const own = [];
  for (const document of await predicted(set, settings)) {
    const replace = (reading) => new Replacer(reading, { threshold: 0, confidence: 0, persons: [3] }).all();
    const judged = judge(document, replace).filter(({ features }) => features);
    const source = document.id ?? document;
    if (!folds.has(source)) folds.set(source, folds.size % FOLDS);
    const [weight, fold] = [damping(judged.length, INDEPENDENT.document), folds.get(source)];
    own.push(...judged.map(({ features, isRight }) => ({ features, y: Number(isRight), weight, fold })));
  }
  const total = own.reduce((sum, { weight }) => sum + weight, 0);
  for (const example of own) examples.push({ ...example, weight: example.weight * damping(total, INDEPENDENT.set) });
}

const names = Object.keys(examples[0].features);
const scales = names.map((name) => {
  const values = examples.map(({ features }) => Number(features[name]));
  const centre = mean(values);
  return { centre, spread: Math.sqrt(mean(values.map((value) => (value - centre) ** 2))) || 1 };
});
for (const example of examples) {
  example.x = [...names.map((name, at) => (example.features[name] - scales[at].centre) / scales[at].spread), 1];
}

for (let fold = 0; fold < FOLDS; fold++) {
  const weights = fit(examples.filter((example) => example.fold !== fold));
  for (const example of examples) if (example.fold === fold) example.confidence = sigmoid(dot(weights, example.x));
}
const row = table("confidence from", "replacements", "mean confidence", "right");
for (const [at, low] of [0, 0.5, 0.7, 0.8, 0.9, 0.95].entries()) {
  const high = [0.5, 0.7, 0.8, 0.9, 0.95, 1][at];
  const some = examples.filter(({ confidence }) => confidence >= low && confidence < high);
  row(low, some.length, ...["confidence", "y"].map((key) => mean(some.map((example) => example[key])).toFixed(3)));
}

const fitted = fit(examples);
const weights = scales.map(({ spread }, at) => fitted[at] / spread);
const bias =
  fitted.at(-1) -
  dot(
    weights,
    scales.map(({ centre }) => centre),
  );
const round = (value) => Number(value.toFixed(3));
writeFileSync(
  new URL("../src/answer/rewriting/confidence-weights.ts", import.meta.url),
  `// Written by scripts/fit-confidence.js.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted weight may be any number
import type { Features } from "./evidence.js";

export const BIAS = ${round(bias)};

export const WEIGHTS: Record<keyof Features, number> = {
${names.map((name, at) => `  ${name}: ${round(weights[at])},`).join("\n")}
};
`,
);
