import { detached } from "../../../core/detached.js";
import { UdcorefError } from "../../../core/errors.js";
import type { EncoderFiles } from "./files.js";
import { type Description, describeTokenizer, SPACE_MARKS } from "./tokenizer-files.js";
import { libraryTokenizer, normalizerOf, preTokenizerOf } from "./tokenizer-steps.js";
import { type SubwordModel, type UnigramModel, unigram } from "./unigram.js";

/** Two generations of this many words are kept. */
const CACHED_WORDS = 100_000;

export interface Subwords {
  /** Splits each word on its own, into at least one subword. The lists are shared, so do not change them. */
  encodeWords(words: string[]): Promise<number[][]>;
  /** The T5 family has none. */
  cls?: number;
  sep: number;
}

interface Splitter {
  idOf(token: string): number | undefined;
  split(word: string): number[];
}

/** `vocabularyOnly` splits as Transformers 5.2 does, which takes nothing else from a SentencePiece tokenizer. */
export async function loadSubwords(
  files: EncoderFiles,
  family: "bert" | "t5",
  vocabularyOnly = false,
): Promise<Subwords> {
  const { file, description } = await describeTokenizer(files);
  let splitter: Splitter;
  try {
    const { pieces, unk_id } = description.model as UnigramModel;
    const model = { pieces, unk_id: family === "t5" ? 2 : unk_id };
    const bare = { normalizer: null, pre_tokenizer: SPACE_MARKS, model };
    splitter = await splitterOf(vocabularyOnly && pieces ? bare : description);
  } catch (error) {
    throw new UdcorefError(`this is not a tokenizer that udcoref can read (${(error as Error).message}).`, { file });
  }
  const { idOf } = splitter;
  const special = (...tokens: string[]) => {
    const id = tokens.map(idOf).find((id) => typeof id === "number");
    if (id === undefined) throw new UdcorefError(`the tokenizer has no ${tokens.join(" or ")}.`, { file });
    return id;
  };
  const unknown = special("[UNK]", "<unk>");
  const cls = family === "bert" ? special("[CLS]", "<s>") : undefined;
  // XLM-R starts many words with a bare space, which would say nothing of the word that it stands for.
  const space = family === "bert" && cls === idOf("<s>") ? idOf("▁") : undefined;
  const tidy = (ids: number[]) =>
    ids.length === 0 ? [unknown] : ids.length > 1 && ids[0] === space ? ids.slice(1) : ids;
  return {
    encodeWords: cached((word) => tidy(splitter.split(word))),
    cls,
    sep: family === "bert" ? special("[SEP]", "</s>") : special("</s>"),
  };
}

async function splitterOf({ normalizer, pre_tokenizer, model }: Description): Promise<Splitter> {
  const [normalize, cut] = [await normalizerOf(normalizer), await preTokenizerOf(pre_tokenizer)];
  const { idOf, split } = "pieces" in model ? unigram(model as UnigramModel) : await libraryModel(model);
  // A byte-level vocabulary, such as RoBERTa's, knows a word by the space before it.
  const before = !("pieces" in model) && cut([" a"])[0] === "Ġa" ? " " : "";
  // Half of a surrogate pair has no UTF-8.
  return { idOf, split: (word) => split(cut([normalize(before + word.replace(/\p{Cs}/gu, "\ufffd"))])) };
}

/** WordPiece or BPE. */
async function libraryModel(description: object): Promise<SubwordModel> {
  const { model } = await libraryTokenizer({ model: description });
  if (!model) throw new Error("it has no model");
  const idOf = (token: string) => model.tokens_to_ids.get(token);
  return { idOf, split: (parts) => model(parts).flatMap((token: string) => idOf(token) ?? []) };
}

function cached(split: (word: string) => number[]): Subwords["encodeWords"] {
  let recent = new Map<string, number[]>();
  let older = new Map<string, number[]>();
  function learn(word: string): number[] {
    const ids = older.get(word) ?? split(word);
    if (recent.size === CACHED_WORDS) [older, recent] = [recent, new Map()];
    recent.set(detached(word), ids);
    return ids;
  }
  return async (words) => words.map((word) => recent.get(word) ?? learn(word));
}
