import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bert } from "../../dist/src/model/encoders/pretrained/bert.js";
import { t5 } from "../../dist/src/model/encoders/pretrained/t5.js";
import { SPACE_MARKS } from "../../dist/src/model/encoders/pretrained/tokenizer-files.js";
import { writeSafetensors } from "../../dist/src/model/store/tensor-file.js";
import { normal, weightsFrom } from "./tensors.js";

const WIDTH = 8;
const WORDS = "Anna Mira Tom Olaf she he her his it found sold old boat . _ l h ter".split(" ");
const PIECES = [...WORDS.map((word) => `▁${word}`), "▁", "amp", "orse", "et", "ter"];
const VOCABULARY = ["<pad>", "</s>", "<unk>", "<s>", ...PIECES].map((piece) => [piece, -1]);

const FAMILIES = {
  "xlm-roberta": [
    bert,
    {
      hidden_size: WIDTH,
      num_attention_heads: 2,
      intermediate_size: WIDTH,
      num_hidden_layers: 2,
      max_position_embeddings: 514,
    },
  ],
  mt5: [t5, { d_model: WIDTH, num_heads: 2, d_kv: WIDTH / 2, d_ff: WIDTH, num_layers: 2 }],
};

const SHAPES = [
  [/word_emb|embed_tokens/, [VOCABULARY.length, WIDTH]],
  [/position_emb/, [514, WIDTH]],
  [/token_type/, [2, WIDTH]],
  [/relative/, [32, 2]],
  [/norm|\.bias/i, [WIDTH]],
  [/weight/, [WIDTH, WIDTH]],
];

/** Writes a random encoder of two layers, `xlm-roberta` or `mt5`, that knows the words of the stories. Gives its folder. */
export async function tinyEncoder(parent, type) {
  const [folder, [family, sizes]] = [join(parent, type), FAMILIES[type]];
  const config = { model_type: type, ...sizes };
  const tokenizer = { normalizer: null, pre_tokenizer: SPACE_MARKS, model: { vocab: VOCABULARY, unk_id: 2 } };
  mkdirSync(folder);
  writeFileSync(join(folder, "config.json"), JSON.stringify(config));
  writeFileSync(join(folder, "tokenizer.json"), JSON.stringify(tokenizer));
  const tensors = family(config).tensors.map((name) => {
    const [, shape] = SHAPES.find(([pattern]) => pattern.test(name));
    return [name, /norm\.weight/i.test(name) ? { data: new Float32Array(WIDTH).fill(1), shape } : normal(shape, 0.3)];
  });
  await writeSafetensors(join(folder, "model.safetensors"), weightsFrom(Object.fromEntries(tensors)));
  return folder;
}
