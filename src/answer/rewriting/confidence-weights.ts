// Written by scripts/fit-confidence.js.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted weight may be any number
import type { Features } from "./evidence.js";

export const BIAS = 0.446;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.05,
  weakest: 0.127,
  product: 0.068,
  margin: 0.045,
  leastMargin: 0.046,
  reach: 0.102,
  distance: -0.069,
  isCataphor: -0.186,
  crossesQuotation: -0.257,
  isNeuter: 0.201,
  isPlural: -0.279,
  isPossessive: -0.278,
  otherPronouns: -1.122,
  isObject: -0.341,
  suitsGivenName: 0.029,
  isName: 0.076,
  isCoordination: -0.593,
  names: 0.071,
  otherNames: -0.034,
  nameIsSubject: 0.227,
  nameIsGoverned: -0.239,
  namedRivals: -0.357,
  earlierMentions: 0.173,
  otherNouns: -0.411,
  sharesClause: -0.462,
  nearerRivals: 0.133,
  rivalIsSubject: -0.186,
  rivalFollows: 0.738,
  doubtNearby: -1.675,
};
