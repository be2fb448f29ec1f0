// Written by scripts/fit-confidence.js.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted weight may be any number
import type { Features } from "./evidence.js";

export const BIAS = 0.54;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.055,
  weakest: 0.136,
  product: 0.074,
  margin: 0.049,
  leastMargin: 0.039,
  reach: 0.08,
  distance: -0.064,
  isCataphor: -0.144,
  crossesQuotation: -0.511,
  isNeuter: 0.261,
  isPlural: -0.314,
  isPossessive: -0.276,
  otherPronouns: -0.998,
  isObject: -0.3,
  suitsGivenName: 0.023,
  isName: 0.033,
  isCoordination: -0.522,
  names: 0.146,
  otherNames: -0.798,
  nameIsSubject: 0.316,
  nameIsGoverned: -0.264,
  namedRivals: -0.305,
  earlierMentions: 0.127,
  otherNouns: -0.423,
  sharesClause: -0.127,
  nearerRivals: 0.052,
  rivalIsSubject: -0.182,
  rivalFollows: 0.668,
  doubtNearby: -1.543,
};
