import { BIAS, WEIGHTS } from "./confidence-weights.js";
import type { Features } from "./evidence.js";

const NAMES = Object.keys(WEIGHTS) as (keyof Features)[];

/** The probability that a replacement is right, by logistic regression. */
export function confidenceOf(features: Features): number {
  let sum = BIAS;
  for (const name of NAMES) sum += WEIGHTS[name] * Number(features[name]);
  return 1 / (1 + Math.exp(-sum));
}
