/** What the network's antecedents say of the entities that were chosen in the end, by the network or by rules. */
import type { Node } from "../../core/node.js";
import type { Resolved } from "./spans.js";

/** 2 for a name, 1 for a description and 0 for a pronoun. A word without a predicted class counts as a noun. */
function rankOf({ head, zero }: Resolved, items: Node[]): number {
  const wordClass = items[head].wordClass ?? "";
  return zero || /^(?:PRON|DET)/.test(wordClass) ? 0 : wordClass.startsWith("PROPN") ? 2 : 1;
}

/** From -1 to 1. It is near 1 where no rival is in sight, even if the network doubts that there is an antecedent at all. */
export function marginOver(own: number, rival: number): number {
  return own > rival ? 1 - rival / own : rival > 0 ? own / rival - 1 : 0;
}

/** Gives each span that the network found its `margin` and its `reach`, in place. */
export function weighSupport(spans: Resolved[], items: Node[]): Resolved[] {
  const found: Resolved[] = [];
  const best = new Map<unknown, number>();
  for (const span of spans) {
    if (span.order !== undefined) found[span.order] = span;
    best.set(span.entity, Math.max(best.get(span.entity) ?? 1, rankOf(span, items)));
  }
  found.forEach((span, order) => {
    const shares = new Map<unknown, number>();
    let reach = 0;
    for (const { index, probability } of span.antecedents ?? []) {
      const antecedent = found[index];
      if (!antecedent || index === order) continue;
      shares.set(antecedent.entity, (shares.get(antecedent.entity) ?? 0) + probability);
      if (antecedent.entity === span.entity) reach += probability * (antecedent.reach ?? 0);
    }
    const own = shares.get(span.entity) ?? 0;
    shares.delete(span.entity);
    span.margin = marginOver(own, Math.max(0, ...shares.values()));
    span.reach = rankOf(span, items) === best.get(span.entity) ? 1 : reach;
  });
  return spans;
}
