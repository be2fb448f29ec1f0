// Written by scripts/fit-confidence.js.
import type { Features } from "./evidence.js";

export const BIAS = 0.349;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.063,
  weakest: 0.121,
  product: 0.085,
  margin: 0.044,
  leastMargin: 0.031,
  reach: 0.103,
  distance: -0.049,
  isCataphor: -0.276,
  crossesQuotation: -0.357,
  isNeuter: 0.097,
  isPlural: -0.127,
  isPossessive: -0.229,
  otherPronouns: -0.966,
  isObject: -0.353,
  suitsGivenName: 0.035,
  isName: 0.1,
  isCoordination: -0.783,
  names: 0.092,
  otherNames: -0.354,
  nameIsSubject: 0.353,
  nameIsGoverned: -0.167,
  namedRivals: -0.288,
  earlierMentions: 0.155,
  otherNouns: -0.509,
  sharesClause: -0.659,
  nearerRivals: 0.096,
  rivalIsSubject: -0.19,
  rivalFollows: 0.675,
  doubtNearby: -1.331,
};
