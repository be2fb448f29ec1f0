import type { Document } from "../core/document.js";
import type { Entity } from "../core/entity.js";
import type { Losses } from "./losses.js";
import { checkWritable } from "./writable.js";

/** A mention's first and last word, counted through the document from 0. */
export type WordRange = [first: number, last: number];

/** Reduces coreference to what formats with neither empty nodes nor gaps can hold: the ranges of each entity that has any, both in document order. */
export function wordRangesOf(document: Document, losses: Losses): Map<Entity, WordRange[]> {
  checkWritable(document);
  const starts = [0];
  for (const { words, index } of document.sentences) starts.push(starts[index] + words.length);
  const clusters = new Map<Entity, WordRange[]>();
  for (const mention of document.mentions) {
    const words = mention.nodes.filter((node) => !node.isEmpty).map((node) => node.ord);
    if (mention.isZero) {
      losses.lose("has no empty nodes, so zero mentions are left out", document.locate(mention.first));
      continue;
    }
    let [first, last] = [words.indexOf(mention.head.ord), words.indexOf(mention.head.ord)];
    while (words[first - 1] === words[first] - 1) first--;
    while (words[last + 1] === words[last] + 1) last++;
    if (last - first + 1 < words.length) {
      losses.lose("has no mentions with gaps, so only the part with the head is kept", document.locate(mention.first));
    }
    const start = starts[mention.sentence.index] - 1;
    if (!clusters.has(mention.entity)) clusters.set(mention.entity, []);
    clusters.get(mention.entity)?.push([start + words[first], start + words[last]]);
  }
  for (const [entity, ranges] of clusters) {
    ranges.sort((a, b) => a[0] - b[0] || b[1] - a[1]);
    clusters.set(
      entity,
      ranges.filter((range, at) => range[0] !== ranges[at - 1]?.[0] || range[1] !== ranges[at - 1][1]),
    );
  }
  return clusters;
}
