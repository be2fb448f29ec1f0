import { readFileSync } from "node:fs";
import fc from "fast-check";
import t from "tap";
import { loadSubwords } from "../dist/src/model/encoders/pretrained/subwords.js";
import { SPACE_MARKS } from "../dist/src/model/encoders/pretrained/tokenizer-files.js";
import { extractPieces, indexPieces } from "../dist/src/model/encoders/pretrained/vocabulary-json.js";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const load = (bytes, family = "bert", name = "tokenizer.json") =>
  loadSubwords({ firstOf: async () => name, read: async () => ({ file: name, bytes }) }, family);
const json = (content) => Buffer.from(JSON.stringify(content));

const UMT5 = read("fixtures/corpipe/google/umt5-xl/tokenizer.json");

t.test("words get the ids that Python's tokenizers package gave them, and at least one", async (t) => {
  const lines = read("fixtures/subwords.tsv").toString().split("\n").slice(1, -1);
  const rows = lines.map((line) => line.split("\t"));
  const words = rows.map(([word]) => JSON.parse(word));
  const file = read("../models/lite/tokenizer.json");
  const lite = await load(file);
  // A bare space at a word's start is dropped.
  const space = JSON.parse(file).model.vocab.findIndex(([piece]) => piece === "▁");
  const joined = async (subwords) => (await subwords.encodeWords(words)).map((ids) => ids.join(" "));
  t.strictSame(
    await joined(lite),
    rows.map(([, ids]) => ids.replace(new RegExp(`^${space} `), "") || "3"),
  );
  t.strictSame(
    await joined(await load(UMT5, "t5")),
    rows.map(([, , ids]) => ids),
  );
  t.strictSame(await lite.encodeWords([""]), [[3]]);
});

t.test("a vocabulary is read from bytes as JSON.parse reads it, however the file is laid out", async (t) => {
  const piece = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom('"', "\\", '"vocab":[', "],["));
  const vocabulary = fc.array(fc.tuple(piece, fc.double({ noNaN: true, min: -99, max: -1e-9 })), { minLength: 1 });
  const inAscii = (text) => text.replace(/[^\0-~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const same = fc.property(vocabulary, fc.nat(4), fc.boolean(), (vocab, indent, ascii) => {
    const text = JSON.stringify({ added: ["vocab", '"vocab":['], model: { vocab, unk_id: 0 } }, null, indent);
    const file = Buffer.from(ascii ? inAscii(text) : text.replaceAll("\n", "\r\n"));
    const { pieces, rest } = extractPieces(file, indexPieces(file));
    const { bytes, bounds, scoreOf } = pieces;
    const found = vocab.map((_, id) => [`${Buffer.from(bytes.subarray(bounds[id], bounds[id + 1]))}`, scoreOf(id)]);
    return JSON.stringify(found) === JSON.stringify(vocab) && JSON.parse(Buffer.from(rest)).model.unk_id === 0;
  });
  t.doesNotThrow(() => fc.assert(same, { seed: 1, numRuns: 100 }));
});

t.test("WordPiece and byte-level BPE", async (t) => {
  const ids = (tokens) => Object.fromEntries(tokens.split(" ").map((token, id) => [token, id]));
  const bert = json({
    normalizer: { type: "BertNormalizer", clean_text: true, handle_chinese_chars: true, lowercase: true },
    pre_tokenizer: { type: "BertPreTokenizer" },
    model: {
      type: "WordPiece",
      unk_token: "[UNK]",
      continuing_subword_prefix: "##",
      vocab: ids("[UNK] [CLS] [SEP] boat ##s ##σ 𠀀"),
    },
  });
  t.strictSame(await (await load(bert)).encodeWords(["BÖATS", "BOATΣ", "boat𠀀", "x"]), [[3, 4], [3, 5], [3, 6], [0]]);
  const roberta = json({
    normalizer: null,
    pre_tokenizer: { type: "ByteLevel", add_prefix_space: false },
    model: { type: "BPE", vocab: ids("<unk> <s> </s> Ġ a b Ġa"), merges: ["Ġ a"] },
  });
  t.strictSame(await (await load(roberta)).encodeWords(["ab", "ba"]), [
    [6, 5],
    [3, 5, 4],
  ]);
});

t.test("a damaged tokenizer is named", async (t) => {
  for (const share of [0, 0.3, 0.7, 0.99])
    await t.rejects(load(UMT5.subarray(0, share * UMT5.length), "t5"), /tokenizer\.json: is damaged/);
  const spiece = read("fixtures/corpipe/google/mt5-xl/spiece.model");
  for (const bytes of [spiece.subarray(0, 701), json("text"), Buffer.alloc(0)])
    await t.rejects(load(bytes, "t5", "spiece.model"), /spiece\.model: this is not a SentencePiece/);
  const model = { vocab: [["<unk>", 0]], unk_id: 0 };
  await t.rejects(
    load(json({ normalizer: { type: "Novel" }, pre_tokenizer: SPACE_MARKS, model })),
    /tokenizer\.json: .*Novel/,
  );
});
