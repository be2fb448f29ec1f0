import { compareStrings } from "../../core/attributes.js";
import type { Document } from "../../core/document.js";
import { compareMentions, type Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { keepingLinks } from "./links.js";
import { countShared, type Runs, runsOf } from "./overlap.js";

/** Equal for the same nodes of a document. */
export function spanKey(nodes: readonly Node[]): string {
  return `${nodes[0].sentence.index}:${nodes.map((node) => node.index)}`;
}

/**
 * Leaves one mention on each span: that of the entity whose id sorts first.
 * @param onConflict Hears of each removed mention that belonged to another entity than the one that stays.
 */
export function mergeSameSpan(
  document: Document,
  sameEntityOnly: boolean,
  onConflict: (kept: Mention, removed: Mention) => void,
): void {
  const byId = (a: Mention, b: Mention) => compareStrings(a.entity.id ?? "", b.entity.id ?? "");
  const groups = sameEntityOnly ? document.entities.map(({ mentions }) => mentions) : document.mentionsBySentence();
  const removed = new Set<Mention>();
  for (const mentions of groups) {
    const spans = new Map<string, Mention>();
    for (const mention of mentions.toSorted(byId)) {
      const key = spanKey(mention.nodes);
      const kept = spans.get(key);
      if (!kept) spans.set(key, mention);
      else removed.add(mention);
      if (kept && kept.entity !== mention.entity) onConflict(kept, mention);
    }
  }
  if (removed.size > 0) keepingLinks(document, () => removeMentions(document, removed));
}

/** An entity that loses its last mention keeps its place, because Udapi's IndexClusters gives it a number. */
export function removeMentions(document: Document, removed: ReadonlySet<Mention>): void {
  for (const entity of document.entities) entity.mentions = entity.mentions.filter((mention) => !removed.has(mention));
}

interface Interleaving {
  same_entity_only: boolean;
  both_discontinuous: boolean;
  crossing_only: boolean;
  nested_same_subspan: boolean;
}

/** Joins mentions that cross or interleave, until none do. The earlier one grows, and keeps its entity and head. */
export function fixInterleaved(document: Document, options: Interleaving): void {
  keepingLinks(document, () => {
    const removed = new Set<Mention>();
    for (const mentions of document.mentionsBySentence()) {
      for (let before = -1; before < removed.size; ) {
        before = removed.size;
        joinOnce(mentions.sort(compareMentions), removed, options);
      }
    }
    removeMentions(document, removed);
  });
}

function joinOnce(mentions: Mention[], removed: Set<Mention>, options: Interleaving): void {
  const known = new Map<Node[], Runs>();
  const runs = (nodes: Node[]) => {
    if (!known.has(nodes)) known.set(nodes, runsOf(nodes.map(({ index }) => index)));
    return known.get(nodes) as Runs;
  };
  for (const [at, mention] of mentions.entries()) {
    for (let next = at + 1; !removed.has(mention) && mentions[next]?.first.index <= mention.last.index; next++) {
      const other = mentions[next];
      if (removed.has(other) || !interleave(mention, other, runs, options)) continue;
      mention.nodes = [...new Set([...mention.nodes, ...other.nodes])].sort((a, b) => a.index - b.index);
      removed.add(other);
      // A span that the annotators chose outranks an equal one that came of joining.
      const key = spanKey(mention.nodes);
      const isTwin = (third: Mention) =>
        third.first === mention.first && third !== mention && !removed.has(third) && spanKey(third.nodes) === key;
      if (mentions.some(isTwin)) removed.add(mention);
    }
  }
}

/** For two mentions of which the second starts within the reach of the first. */
function interleave(a: Mention, b: Mention, runs: (nodes: Node[]) => Runs, options: Interleaving): boolean {
  if (options.same_entity_only && a.entity !== b.entity) return false;
  if (options.both_discontinuous && (a.isContinuous || b.isContinuous)) return false;
  if (a.isContinuous && b.isContinuous && b.last.index <= a.last.index) {
    return options.nested_same_subspan && a.nodes.length === b.nodes.length;
  }
  const shared = countShared(runs(a.nodes), runs(b.nodes));
  if (shared < a.nodes.length && shared < b.nodes.length) return shared > 0 || !options.crossing_only;
  if (!options.nested_same_subspan) return false;
  const ends = new Map(runs(a.nodes));
  return runs(b.nodes).some(([first, last]) => ends.get(first) === last);
}
