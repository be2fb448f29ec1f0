// Written by scripts/fit-confidence.js.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted weight may be any number
import type { Features } from "./evidence.js";

export const BIAS = 0.466;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.051,
  weakest: 0.119,
  product: 0.063,
  margin: 0.039,
  leastMargin: 0.053,
  reach: 0.103,
  distance: -0.073,
  isCataphor: -0.203,
  crossesQuotation: -0.231,
  isNeuter: 0.21,
  isPlural: -0.267,
  isPossessive: -0.297,
  otherPronouns: -0.91,
  isObject: -0.338,
  suitsGivenName: 0.058,
  isName: 0.012,
  isCoordination: -0.655,
  names: 0.072,
  otherNames: -0.287,
  nameIsSubject: 0.217,
  nameIsGoverned: -0.338,
  namedRivals: -0.356,
  earlierMentions: 0.175,
  otherNouns: -0.391,
  sharesClause: -0.492,
  nearerRivals: 0.19,
  rivalIsSubject: -0.219,
  rivalFollows: 0.45,
  doubtNearby: -1.38,
};
