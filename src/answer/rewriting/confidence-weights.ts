// Written by scripts/fit-confidence.js.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted weight may be any number
import type { Features } from "./evidence.js";

export const BIAS = 0.383;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.014,
  weakest: 0.068,
  product: 0.063,
  margin: 0.041,
  leastMargin: 0.064,
  reach: 0.119,
  distance: -0.086,
  isCataphor: -0.221,
  crossesQuotation: -0.248,
  isNeuter: 0.23,
  isPlural: -0.202,
  isPossessive: -0.264,
  otherPronouns: -0.151,
  isObject: -0.379,
  suitsGivenName: 0.001,
  isName: 0.024,
  isCoordination: -0.693,
  names: 0.105,
  otherNames: -0.897,
  nameIsSubject: 0.307,
  nameIsGoverned: -0.379,
  namedRivals: -0.358,
  earlierMentions: 0.21,
  otherNouns: -0.481,
  sharesClause: -0.594,
  nearerRivals: 0.202,
  rivalIsSubject: -0.262,
  rivalFollows: 0.435,
  doubtNearby: -1.218,
};
