import type { Pretrained } from "./pretrained/index.js";

/** Word i has the subwords `ids[offsets[i]]` up to `ids[offsets[i + 1]]`. */
export interface Subwords {
  ids: Int32Array;
  offsets: Int32Array;
}

/** A "word" of megabytes must not fill a window. */
const MOST_SUBWORDS = 128;

/** Splits each word on its own. A word may come behind an added token, which then stands for it. */
export async function subwordsOf(
  { tokenizer }: Pretrained,
  words: string[],
  prefixes: (string | undefined)[] = [],
  most = MOST_SUBWORDS,
): Promise<Subwords> {
  const ids: number[] = [];
  const offsets = new Int32Array(words.length + 1);
  (await tokenizer.encodeWords(words)).forEach((pieces, i) => {
    const [prefix, end] = [prefixes[i], ids.length + Math.min(most, MOST_SUBWORDS)];
    if (prefix) ids.push(tokenizer.added(prefix));
    for (let at = 0; at < pieces.length && ids.length < end; at++) ids.push(pieces[at]);
    offsets[i + 1] = ids.length;
  });
  return { ids: new Int32Array(ids), offsets };
}
