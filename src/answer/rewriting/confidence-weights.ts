// Written by scripts/fit-confidence.js.
import type { Features } from "./evidence.js";

export const BIAS = 0.474;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.046,
  weakest: 0.125,
  product: 0.041,
  margin: 0.059,
  leastMargin: 0.057,
  reach: 0.112,
  distance: -0.061,
  isCataphor: -0.154,
  crossesQuotation: -0.266,
  isNeuter: 0.032,
  isPlural: -0.262,
  isPossessive: -0.334,
  otherPronouns: -0.429,
  isObject: -0.365,
  suitsGivenName: 0.047,
  isName: 0.032,
  isCoordination: -0.656,
  names: 0.144,
  otherNames: -0.978,
  nameIsSubject: 0.285,
  nameIsGoverned: -0.285,
  namedRivals: -0.319,
  earlierMentions: 0.159,
  otherNouns: -0.335,
  sharesClause: -0.628,
  nearerRivals: 0.069,
  rivalIsSubject: -0.154,
  rivalFollows: -0.234,
  doubtNearby: -1.934,
};
