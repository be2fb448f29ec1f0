import { Scorer } from "../../dist/src/scoring/metrics/scorer.js";

/** Scores response documents against the key documents in the same places of their list. */
export function scoreDocuments(keys, responses, options) {
  if (keys.length !== responses.length) throw new Error(`${keys.length} keys have ${responses.length} responses.`);
  const scorer = new Scorer(options);
  for (const [at, key] of keys.entries()) scorer.add(key, responses[at]);
  return scorer.scores;
}
