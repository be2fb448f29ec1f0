import { distance } from "fastest-levenshtein";

/** A sentence that names the candidate nearest to a mistyped name, or `otherwise` if none is near. */
export function suggest(name: string, candidates: Iterable<string>, otherwise: string): string {
  const typed = name.toLowerCase();
  const [best] = [...candidates]
    .map((candidate) => ({ candidate, cost: distance(typed, candidate.toLowerCase()) }))
    .filter(
      ({ candidate, cost }) =>
        cost <= Math.max(1, Math.round(typed.length / 3)) ||
        (typed.length > 3 && candidate.toLowerCase().includes(typed)),
    )
    .sort((a, b) => a.cost - b.cost);
  return best ? `Did you mean ${best.candidate}?` : otherwise;
}
