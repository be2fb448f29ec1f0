import type { Document } from "../../core/document.js";
import type { Node } from "../../core/node.js";
import type { Subwords } from "../encoders/subwords.js";

/** A document as a model reads it: one row of items, which are its words and perhaps its empty nodes. */
export interface Text {
  document: Document;
  items: Node[];
  /** Where each sentence starts in `items`, and then their number. A sentence too long for the model counts as several. */
  bounds: number[];
  /** The items' subwords, under a pretrained encoder. */
  subwords?: Subwords;
}

/** Whole sentences, the items `start` up to `end`, that are tagged together. Items from `from` on are encoded with them. */
export interface Passage {
  text: Text;
  from: number;
  start: number;
  end: number;
}

export function itemsOf(document: Document, emptyNodes: boolean): Node[] {
  const items: Node[] = [];
  for (const { nodes, words } of document.sentences) for (const node of emptyNodes ? nodes : words) items.push(node);
  return items;
}

/** The size of the items `start` up to `end`: in subwords if given those, else in items. */
export function lengthBetween(start: number, end: number, subwords?: Subwords): number {
  return subwords ? subwords.offsets[end] - subwords.offsets[start] : end - start;
}

/** The bounds of the items' sentences, with a further one wherever a sentence would pass `limit`. */
export function sentenceBounds(items: Node[], limit: number, subwords?: Subwords): number[] {
  const bounds = [0];
  for (let i = 1; i <= items.length; i++) {
    const ends = items[i]?.sentence !== items[i - 1].sentence;
    if (ends || lengthBetween(bounds[bounds.length - 1], i + 1, subwords) > limit) bounds.push(i);
  }
  return bounds;
}

/**
 * Groups sentences into the fewest runs of about `size` or less, all about equally long; a run has at least one sentence.
 * `jitter`, from 0 to 1, moves the cuts forward by up to half a run.
 */
export function runsOf(
  bounds: number[],
  size: number,
  subwords?: Subwords,
  jitter = 0,
): [start: number, end: number][] {
  const last = bounds.length - 1;
  const runs: [number, number][] = [];
  for (let first = 0; first < last; ) {
    const rest = lengthBetween(bounds[first], bounds[last], subwords);
    const share = rest <= size ? rest : (rest / Math.ceil(rest / size)) * (first ? 1 : 1 - jitter / 2);
    let next = first + 1;
    const reach = (bound: number) => lengthBetween(bounds[first], bounds[bound], subwords);
    while (next < last && reach(next) < share && reach(next + 1) <= size) next++;
    runs.push([bounds[first], bounds[next]]);
    first = next;
  }
  return runs;
}

/** The first index from 0 to `count` that passes `test`, which all later ones must pass too. */
export function firstIndex(count: number, test: (index: number) => boolean): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The sentences of a passage's body. */
export function sentencesOf({ text: { bounds }, start, end }: Passage): [start: number, end: number][] {
  const sentences: [number, number][] = [];
  for (let i = firstIndex(bounds.length, (at) => bounds[at] >= start); bounds[i] < end; i++)
    sentences.push([bounds[i], bounds[i + 1]]);
  return sentences;
}
