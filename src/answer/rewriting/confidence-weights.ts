// Written by scripts/fit-confidence.js.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted weight may be any number
import type { Features } from "./evidence.js";

export const BIAS = 0.422;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.053,
  weakest: 0.117,
  product: 0.068,
  margin: 0.046,
  leastMargin: 0.053,
  reach: 0.103,
  distance: -0.064,
  isCataphor: -0.117,
  crossesQuotation: -0.23,
  isNeuter: 0.246,
  isPlural: -0.228,
  isPossessive: -0.283,
  otherPronouns: -1.008,
  isObject: -0.344,
  suitsGivenName: 0.05,
  isName: 0.073,
  isCoordination: -0.662,
  names: 0.083,
  otherNames: -0.061,
  nameIsSubject: 0.219,
  nameIsGoverned: -0.246,
  namedRivals: -0.35,
  earlierMentions: 0.153,
  otherNouns: -0.401,
  sharesClause: -0.507,
  nearerRivals: 0.171,
  rivalIsSubject: -0.216,
  rivalFollows: 0.688,
  doubtNearby: -1.516,
};
