// Written by scripts/fit-confidence.js.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted weight may be any number
import type { Features } from "./evidence.js";

export const BIAS = 0.438;

export const WEIGHTS: Record<keyof Features, number> = {
  probability: 0.04,
  weakest: 0.12,
  product: 0.071,
  margin: 0.045,
  leastMargin: 0.047,
  reach: 0.109,
  distance: -0.072,
  isCataphor: -0.133,
  crossesQuotation: -0.182,
  isNeuter: 0.246,
  isPlural: -0.236,
  isPossessive: -0.296,
  otherPronouns: -1.076,
  isObject: -0.33,
  suitsGivenName: 0.051,
  isName: 0.066,
  isCoordination: -0.652,
  names: 0.085,
  otherNames: -0.327,
  nameIsSubject: 0.222,
  nameIsGoverned: -0.329,
  namedRivals: -0.332,
  earlierMentions: 0.167,
  otherNouns: -0.431,
  sharesClause: -0.493,
  nearerRivals: 0.158,
  rivalIsSubject: -0.258,
  rivalFollows: 0.589,
  doubtNearby: -1.57,
};
