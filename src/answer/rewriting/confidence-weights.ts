// Written by scripts/fit-confidence.js.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted weight may be any number
import type { Features } from "./evidence.js";

export const BIAS = 0.538;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.056,
  weakest: 0.135,
  product: 0.074,
  margin: 0.049,
  leastMargin: 0.04,
  reach: 0.08,
  distance: -0.065,
  isCataphor: -0.144,
  crossesQuotation: -0.51,
  isNeuter: 0.258,
  isPlural: -0.317,
  isPossessive: -0.276,
  otherPronouns: -1,
  isObject: -0.298,
  suitsGivenName: 0.023,
  isName: 0.031,
  isCoordination: -0.522,
  names: 0.146,
  otherNames: -0.8,
  nameIsSubject: 0.318,
  nameIsGoverned: -0.264,
  namedRivals: -0.306,
  earlierMentions: 0.128,
  otherNouns: -0.421,
  sharesClause: -0.128,
  nearerRivals: 0.052,
  rivalIsSubject: -0.183,
  rivalFollows: 0.668,
  doubtNearby: -1.547,
};
