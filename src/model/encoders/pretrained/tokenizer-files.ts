import { UdcorefError } from "../../../core/errors.js";
import { type EncoderFiles, parseJson, readJson } from "./files.js";
import type { Step } from "./tokenizer-steps.js";
import type { UnigramModel } from "./unigram.js";
import { piecesOf } from "./vocabulary.js";
import { extractPieces, indexPieces, type PieceIndex } from "./vocabulary-json.js";

/** The parts of a `tokenizer.json` that split a word. */
export interface Description {
  normalizer: Step | null;
  pre_tokenizer: Step | null;
  model: UnigramModel | { type?: string; vocab: unknown; [setting: string]: unknown };
}

/** How SentencePiece finds words: at white space, each marked by `▁`. */
export const SPACE_MARKS = {
  type: "Sequence",
  pretokenizers: [{ type: "WhitespaceSplit" }, { type: "Metaspace", replacement: "▁", prepend_scheme: "always" }],
};

/** A model's tokenizer in the form of `tokenizer.json`, which older models lack. */
export async function describeTokenizer(files: EncoderFiles): Promise<{ file: string; description: Description }> {
  const name = await files.firstOf(["tokenizer.json", "spiece.model", "vocab.txt"]);
  const { file, bytes } = await files.read(name);
  if (name === "spiece.model") return { file, description: await fromSentencePiece(bytes, file) };
  if (name === "vocab.txt") return { file, description: await fromWordList(bytes, files) };
  const scan = () => indexPieces(bytes);
  return {
    file,
    description: fromJson(bytes, file, files.remember ? await files.remember("pieces1", file, scan) : scan()),
  };
}

function fromJson(bytes: Uint8Array, file: string, index?: PieceIndex): Description {
  const found = index && extractPieces(bytes, index);
  const description = parseJson<Description>(found?.rest ?? bytes, file);
  if (found) Object.assign(description.model, { pieces: found.pieces });
  return description;
}

/** The numbers of the fields are those of `sentencepiece_model.proto`. */
async function fromSentencePiece(bytes: Uint8Array, file: string): Promise<Description> {
  const { PbfReader } = await import("pbf");
  const reader = new PbfReader(bytes);
  const read = (fields: Record<number, () => unknown>, end = reader.readVarint() + reader.pos) => {
    if (end > bytes.length) throw new Error("it is cut short");
    reader.readFields((number) => fields[number]?.(), undefined, end);
  };
  const vocab: [string, number][] = [];
  const found = { kind: 1, unk_id: 0, byte_fallback: false, map: undefined as Uint8Array | undefined };
  const piece = {
    1: () => vocab.push([reader.readString(), 0]),
    2: () => (vocab[vocab.length - 1][1] = reader.readFloat()),
  };
  const trainer = {
    3: () => (found.kind = reader.readVarint()),
    35: () => (found.byte_fallback = reader.readBoolean()),
    40: () => (found.unk_id = reader.readVarint(true)),
  };
  const normalizer = { 2: () => (found.map = reader.readBytes()) };
  try {
    read({ 1: () => read(piece), 2: () => read(trainer), 3: () => read(normalizer) }, bytes.length);
    const { kind, unk_id, byte_fallback, map } = found;
    if (vocab.length === 0) throw new Error("it has no pieces");
    if (kind !== 1) throw new Error("it is of another kind");
    return {
      normalizer: { type: "Precompiled", precompiled_charsmap: map },
      pre_tokenizer: SPACE_MARKS,
      model: { pieces: piecesOf(vocab), unk_id, byte_fallback },
    };
  } catch (error) {
    const cause = (error as Error).message;
    throw new UdcorefError(`this is not a SentencePiece unigram model (${cause}). Add a tokenizer.json beside it.`, {
      file,
    });
  }
}

async function fromWordList(bytes: Uint8Array, files: EncoderFiles): Promise<Description> {
  const { content } = await readJson<Record<string, boolean | null>>(files, "tokenizer_config.json");
  const { do_lower_case: lowercase = true, strip_accents = null } = content;
  const pieces = new TextDecoder().decode(bytes).split(/\r?\n/);
  return {
    normalizer: { type: "BertNormalizer", clean_text: true, handle_chinese_chars: true, strip_accents, lowercase },
    pre_tokenizer: { type: "BertPreTokenizer" },
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      max_input_chars_per_word: 100,
      vocab: Object.fromEntries(pieces.map((piece, id) => [piece, id])),
    },
  };
}
