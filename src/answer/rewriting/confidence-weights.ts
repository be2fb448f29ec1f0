// Written by scripts/fit-confidence.js.
import type { Features } from "./evidence.js";

export const BIAS = 1.04;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.091,
  weakest: 0.141,
  product: 0.089,
  margin: 0.022,
  leastMargin: 0.001,
  reach: 0.078,
  distance: -0.113,
  isCataphor: -0.071,
  crossesQuotation: -0.274,
  isNeuter: -0.022,
  isPlural: 0.106,
  isPossessive: -0.193,
  otherPronouns: -2.252,
  isObject: -0.28,
  suitsGivenName: 0.249,
  isName: 0.024,
  isCoordination: -1.14,
  names: 0.163,
  otherNames: -1.239,
  nameIsSubject: 0.146,
  nameIsGoverned: -0.181,
  namedRivals: -0.324,
  earlierMentions: 0.076,
  otherNouns: -0.272,
  sharesClause: -0.738,
  nearerRivals: -0.099,
  rivalIsSubject: -0.111,
  rivalFollows: -0.782,
  doubtNearby: -1.417,
};
