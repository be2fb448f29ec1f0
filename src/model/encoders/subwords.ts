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
  const pieces = (await tokenizer.encodeWords(words)).map((ids, i) => {
    const prefix = prefixes[i];
    return (prefix ? [tokenizer.added(prefix), ...ids] : ids).slice(0, Math.min(most, MOST_SUBWORDS));
  });
  const offsets = new Int32Array(words.length + 1);
  pieces.forEach((ids, i) => {
    offsets[i + 1] = offsets[i] + ids.length;
  });
  return { ids: Int32Array.from(pieces.flat()), offsets };
}
