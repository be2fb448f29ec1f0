import { createRequire } from "node:module";
import { UdcorefError } from "../../../core/errors.js";
import type { Repository } from "../../hub/repository.js";

/** Two generations of this many words are kept. */
const CACHED_WORDS = 100_000;

export interface Subwords {
  /** Splits each word on its own, into at least one subword. The lists are shared, so do not change them. */
  encodeWords(words: string[]): Promise<number[][]>;
  /** The T5 family has none. */
  cls?: number;
  sep: number;
}

export async function loadSubwords(repository: Repository, family: "bert" | "t5"): Promise<Subwords> {
  const { Tokenizer }: typeof import("tokenizers") = createRequire(import.meta.url)("tokenizers");
  const file = await repository.file("tokenizer.json");
  const tokenizer = Tokenizer.fromFile(file);
  tokenizer.disablePadding();
  tokenizer.disableTruncation();
  const special = (...tokens: string[]) => {
    const id = tokens.map((token) => tokenizer.tokenToId(token)).find((id) => typeof id === "number");
    if (id === undefined) throw new UdcorefError(`the tokenizer has no ${tokens.join(" or ")}.`, { file });
    return id;
  };
  const unknown = special("[UNK]", "<unk>");
  const cls = family === "bert" ? special("[CLS]", "<s>") : undefined;
  // XLM-R starts many words with a bare space, which would say nothing of the word that it stands for.
  const space = cls === tokenizer.tokenToId("<s>") ? tokenizer.tokenToId("▁") : null;
  // A byte-level vocabulary, such as RoBERTa's, knows a word by the space before it.
  const before = tokenizer.getPreTokenizer()?.preTokenizeString(" a")[0]?.[0] === "Ġa" ? " " : "";

  const split = async (words: string[]) => {
    const encodings = await tokenizer.encodeBatch(
      words.map((word) => before + word),
      { addSpecialTokens: false },
    );
    return encodings.map((encoding) => {
      const ids = encoding.getIds();
      return ids.length === 0 ? [unknown] : ids.length > 1 && ids[0] === space ? ids.slice(1) : ids;
    });
  };
  return { encodeWords: cached(split), cls, sep: special("[SEP]", "</s>") };
}

function cached(split: (words: string[]) => Promise<number[][]>): Subwords["encodeWords"] {
  let recent = new Map<string, number[]>();
  let older = new Map<string, number[]>();
  return async (words) => {
    const found = new Map(words.map((word) => [word, recent.get(word) ?? older.get(word)]));
    const novel = [...found.keys()].filter((word) => !found.get(word));
    if (novel.length > 0) for (const [i, ids] of (await split(novel)).entries()) found.set(novel[i], ids);
    for (const [word, ids] of found) {
      if (recent.size === CACHED_WORDS) [older, recent] = [recent, new Map()];
      // A word is a slice of its input's text, and would keep all of that alive.
      if (!recent.has(word)) recent.set(structuredClone(word), ids as number[]);
    }
    return words.map((word) => found.get(word) as number[]);
  };
}
