import { UdcorefError } from "../../../core/errors.js";
import type { Ops, Tensor } from "../../nn/ops.js";
import { activation, type Config, keptLayers, type Network, range, setting } from "./family.js";

const EMBEDDINGS = "encoder.embeddings";
const [WORDS, POSITIONS, TYPES] = ["word", "position", "token_type"].map((x) => `${EMBEDDINGS}.${x}_embeddings.weight`);
/** RemBERT's embeddings are narrower than its layers. */
const WIDENING = "encoder.embedding_hidden_mapping_in";
const LAYER_PARTS = [
  ...["query", "key", "value"].map((part) => `attention.self.${part}`),
  ...["attention.output.dense", "attention.output.LayerNorm", "intermediate.dense", "output.dense", "output.LayerNorm"],
];

/** BERT (Devlin et al. 2019), and RoBERTa, XLM-R and RemBERT, which differ from it only in their embeddings. */
export function bert(config: Config, kept?: number): Network {
  if ((config.position_embedding_type ?? "absolute") !== "absolute")
    throw new UdcorefError(`the encoder uses ${config.position_embedding_type} positions, which are not supported.`);
  const width = setting(config, "hidden_size");
  const heads = setting(config, "num_attention_heads");
  const inner = setting(config, "intermediate_size");
  const depth = keptLayers(setting(config, "num_hidden_layers"), kept);
  const epsilon = setting(config, "layer_norm_eps", 1e-12);
  const kind = activation(config.hidden_act ?? "gelu");
  const widens = config.model_type === "rembert";
  const dropout = setting(config, "hidden_dropout_prob", widens ? 0 : 0.1);
  const attentionDropout = setting(config, "attention_probs_dropout_prob", widens ? 0 : 0.1);
  const inputWidth = widens ? setting(config, "input_embedding_size") : width;
  const positions = setting(config, "max_position_embeddings", 512);
  const types = setting(config, "type_vocab_size", 2);
  // RoBERTa's positions count on from its padding id.
  const first = widens || config.model_type === "bert" ? 0 : setting(config, "pad_token_id", 1) + 1;

  function layer(ops: Ops, x: Tensor, mask: Tensor | undefined, name: string): Tensor {
    const join = (input: Tensor, update: Tensor, part: string) => {
      const projected = ops.dropout(ops.linear(update, `${name}.${part}.dense`, width), dropout);
      return ops.layerNorm(ops.add(projected, input), `${name}.${part}.LayerNorm`, epsilon);
    };
    const [q, k, v] = ["query", "key", "value"].map((part) => ops.linear(x, `${name}.attention.self.${part}`, width));
    const scale = (width / heads) ** -0.5;
    const attended = ops.attention(q, k, v, { heads, scale, bias: mask, dropout: attentionDropout });
    const middle = join(x, attended, "attention.output"); // [batch, length, width]
    return join(middle, ops.activate(ops.linear(middle, `${name}.intermediate.dense`, inner), kind), "output");
  }

  const modules = [
    `${EMBEDDINGS}.LayerNorm`,
    ...(widens ? [WIDENING] : []),
    ...range(depth).flatMap((i) => LAYER_PARTS.map((part) => `encoder.layer.${i}.${part}`)),
  ];
  return {
    family: "bert",
    width,
    depth,
    maxLength: positions - first,
    table: WORDS,
    tensors: [WORDS, POSITIONS, TYPES, ...modules.flatMap((name) => [`${name}.weight`, `${name}.bias`])],
    feeds: (length) => ({
      "encoder.positions": { data: new Int32Array(length).map((_, i) => first + i), shape: [1, length] },
      "encoder.types": { data: new Int32Array(1), shape: [1, 1] },
    }),
    embed(ops, subwords) {
      const type = ops.rows("encoder.types", 2, TYPES, [types, inputWidth]);
      const position = ops.rows("encoder.positions", 2, POSITIONS, [positions, inputWidth]);
      const sum = ops.add(ops.add(subwords, type), position);
      const x = ops.dropout(ops.layerNorm(sum, `${EMBEDDINGS}.LayerNorm`, epsilon), dropout);
      return widens ? ops.linear(x, WIDENING, width) : x;
    },
    layers(ops, x, mask, from, to) {
      for (let i = from; i < to; i++) x = layer(ops, x, mask, `encoder.layer.${i}`);
      return x;
    },
  };
}
