/** What the network is told about each word, besides the encoder's vector. */
import { hash } from "../../core/hash.js";
import type { Node } from "../../core/node.js";
import type { Passage, Text } from "../common/items.js";
import { indices } from "../common/numbers.js";
import type { Feeds } from "../nn/ops.js";

/** The first word of a sentence, the last one, and inside quotation marks: each combination has an embedding. */
export const PLACES = 8;
export const COLUMN_FEATURES = 9;
export const COLUMN_ROWS = 4096;

/** A quotation mark that has stayed open for this many words was never closed. */
const LONGEST_QUOTE = 150;

/** For each item, the number of quotation marks so far. It is odd inside a quotation. */
export function quotesOf({ items }: Text): Int32Array {
  let [count, since] = [0, 0];
  return new Int32Array(items.length).map((_, i) => {
    const { form } = items[i];
    if (/^(?:["“”„«»]|``|'')$/.test(form) || (count % 2 && i - since > LONGEST_QUOTE)) [count, since] = [count + 1, i];
    return count;
  });
}

export function placeFeeds({ text: { items }, from, end }: Passage, quotes: Int32Array): Feeds {
  const breaks = (at: number) => Number(items[at]?.sentence !== items[at - 1]?.sentence);
  return {
    places: indices(
      Int32Array.from(
        { length: end - from },
        (_, i) => breaks(from + i) + 2 * breaks(from + i + 1) + 4 * (quotes[from + i] % 2),
      ),
    ),
  };
}

export function hasColumns({ text, start, end }: Passage): boolean {
  return text.items.slice(start, end).some((item) => item.upos !== "_");
}

/** The values of some morphological features, such as `Fem,Sing`. */
export function morphology({ feats }: Node, names: RegExp): string {
  return feats
    .split("|")
    .filter((feature) => names.test(feature))
    .join();
}

export const AGREEMENT = /^(?:Gender|Number|Person)=/;

/** Hashed features of UPOS, FEATS and the tree. Mentions are mostly subtrees, so a word is told which start and end at it. */
export function columnFeeds({ text, from, end }: Passage): Feeds {
  const items = text.items.slice(from, end);
  const [opens, closes] = [new Map<Node, Node[]>(), new Map<Node, Node[]>()];
  for (const { words } of new Set(items.map((item) => item.sentence))) {
    const extents = new Map(words.filter(isNominal).map((word) => [word, [word, word]]));
    for (const word of words) {
      let [child, steps] = [word, 0];
      for (let above = word.parent; above && steps++ < 32; [child, above] = [above, above.parent]) {
        const extent = extents.get(above);
        if (!extent || word.upos === "PUNCT" || /^(?:case|cc|cop|mark|aux|nsubj)\b/.test(child.deprel)) continue;
        if (word.ord < extent[0].ord) extent[0] = word;
        if (word.ord > extent[1].ord) extent[1] = word;
      }
    }
    for (const [top, [first, last]] of extents) {
      opens.set(first, [...(opens.get(first) ?? []), top]);
      closes.set(last, [...(closes.get(last) ?? []), top]);
    }
  }

  const relation = (node: Node) => node.deprel.split(":")[0];
  const subtrees = (tops: Node[] = []) => tops.slice(0, 4).map(relation).join();
  const ids = items.flatMap((item) => {
    const { parent } = item;
    const offset = Math.max(-4, Math.min(4, (parent ?? item).ord - item.ord));
    return [
      item.upos,
      relation(item),
      `${parent?.upos} ${offset}`,
      parent ? relation(parent) : "",
      morphology(item, AGREEMENT),
      morphology(item, /^(?:PronType|Definite|Poss|Reflex)=/),
      `${opens.get(item)?.length} ${closes.get(item)?.length}`,
      subtrees(opens.get(item)),
      subtrees(closes.get(item)),
    ].map((feature, i) => hash(feature, i) % COLUMN_ROWS);
  });
  return { columns: indices(ids) };
}

function isNominal({ upos, deprel }: Node): boolean {
  return /^(?:NOUN|PROPN|PRON|NUM)$/.test(upos) && !/^(?:flat|fixed|nummod)/.test(deprel);
}
