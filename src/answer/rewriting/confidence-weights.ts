// Written by scripts/fit-confidence.js.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted weight may be any number
import type { Features } from "./evidence.js";

export const BIAS = 0.539;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.049,
  weakest: 0.135,
  product: 0.072,
  margin: 0.049,
  leastMargin: 0.039,
  reach: 0.081,
  distance: -0.066,
  isCataphor: -0.082,
  crossesQuotation: -0.52,
  isNeuter: 0.142,
  isPlural: -0.308,
  isPossessive: -0.276,
  otherPronouns: -0.903,
  isObject: -0.284,
  suitsGivenName: 0.015,
  isName: 0.068,
  isCoordination: -0.516,
  names: 0.149,
  otherNames: -0.928,
  nameIsSubject: 0.32,
  nameIsGoverned: -0.242,
  namedRivals: -0.318,
  earlierMentions: 0.128,
  otherNouns: -0.456,
  sharesClause: -0.13,
  nearerRivals: 0.041,
  rivalIsSubject: -0.202,
  rivalFollows: 0.669,
  doubtNearby: -1.524,
};
