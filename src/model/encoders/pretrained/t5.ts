import type { Ops, Tensor } from "../../nn/ops.js";
import { activation, type Config, keptLayers, type Network, range, setting } from "./family.js";

const TABLE = "encoder.embed_tokens.weight";
const FINAL_NORM = "encoder.final_layer_norm";
/** Relative positions set no limit, but a layer's attention takes `heads x length^2` floats. */
const MAX_LENGTH = 8192;

/** The encoders of T5 (Raffel et al. 2020), mT5 and UMT5. */
export function t5(config: Config, kept?: number): Network {
  const width = setting(config, "d_model");
  const heads = setting(config, "num_heads");
  const attentionWidth = heads * setting(config, "d_kv");
  const inner = setting(config, "d_ff");
  const depth = keptLayers(setting(config, "num_layers"), kept);
  const epsilon = setting(config, "layer_norm_epsilon", 1e-6);
  const dropout = setting(config, "dropout_rate", 0.1);
  const buckets = setting(config, "relative_attention_num_buckets", 32);
  const farthest = setting(config, "relative_attention_max_distance", 128);
  const projection = String(config.feed_forward_proj ?? (config.model_type === "t5" ? "relu" : "gated-gelu"));
  const gated = projection.startsWith("gated-");
  const kind = activation(projection === "gated-gelu" ? "gelu_new" : projection.replace("gated-", ""));

  const attentionOf = (i: number) => `encoder.block.${i}.layer.0`;
  const feedForwardOf = (i: number) => `encoder.block.${i}.layer.1`;
  /** Only in UMT5 has each layer position biases of its own. */
  const biasOf = (i: number) =>
    `${attentionOf(config.model_type === "umt5" ? i : 0)}.SelfAttention.relative_attention_bias.weight`;

  function attend(ops: Ops, x: Tensor, bias: Tensor | undefined, name: string): Tensor {
    const project = (input: Tensor, part: string, outputs: number) =>
      ops.linear(input, `${name}.SelfAttention.${part}`, outputs, { bias: false });
    const normed = ops.rmsNorm(x, `${name}.layer_norm`, epsilon);
    const [q, k, v] = ["q", "k", "v"].map((part) => project(normed, part, attentionWidth));
    return project(ops.attention(q, k, v, { heads, scale: 1, bias, dropout }), "o", width);
  }

  function feedForward(ops: Ops, x: Tensor, name: string): Tensor {
    const project = (input: Tensor, part: string, outputs: number) =>
      ops.linear(input, `${name}.DenseReluDense.${part}`, outputs, { bias: false });
    const normed = ops.rmsNorm(x, `${name}.layer_norm`, epsilon);
    const active = ops.activate(project(normed, gated ? "wi_0" : "wi", inner), kind); // [batch, length, inner]
    return project(ops.dropout(gated ? ops.mul(active, project(normed, "wi_1", inner)) : active, dropout), "wo", width);
  }

  function positionBias(ops: Ops, table: string): Tensor {
    const byPair = ops.gather(ops.weight(table, [buckets, heads]), ops.indices("encoder.buckets", 3));
    return ops.transpose(byPair, [0, 3, 1, 2]); // [1, heads, length, length]
  }

  const modules = range(depth).flatMap((i) => [
    ...["q", "k", "v", "o"].map((part) => `${attentionOf(i)}.SelfAttention.${part}`),
    ...(gated ? ["wi_0", "wi_1", "wo"] : ["wi", "wo"]).map((part) => `${feedForwardOf(i)}.DenseReluDense.${part}`),
    ...[attentionOf(i), feedForwardOf(i)].map((name) => `${name}.layer_norm`),
  ]);
  return {
    family: "t5",
    width,
    depth,
    maxLength: MAX_LENGTH,
    table: TABLE,
    tensors: [TABLE, ...new Set(range(depth).map(biasOf)), ...[...modules, FINAL_NORM].map((name) => `${name}.weight`)],
    feeds(length) {
      const byDistance = Int32Array.from(range(2 * length), (i) => bucketOf(i - length, buckets, farthest));
      const data = new Int32Array(length * length);
      for (let query = 0; query < length; query++)
        data.set(byDistance.subarray(length - query, 2 * length - query), query * length);
      return { "encoder.buckets": { data, shape: [1, length, length] } };
    },
    embed: (ops, subwords) => ops.dropout(subwords, dropout),
    layers(ops, x, mask, from, to) {
      let bias = mask;
      for (let i = from; i < to; i++) {
        if (i === from || biasOf(i) !== biasOf(i - 1)) {
          bias = positionBias(ops, biasOf(i));
          if (mask) bias = ops.add(bias, mask);
        }
        x = ops.add(x, ops.dropout(attend(ops, x, bias, attentionOf(i)), dropout));
        x = ops.add(x, ops.dropout(feedForward(ops, x, feedForwardOf(i)), dropout));
      }
      return to === depth && from < to ? ops.dropout(ops.rmsNorm(x, FINAL_NORM, epsilon), dropout) : x;
    },
  };
}

/** Half of the buckets serve each direction: the near distances one each, the far ones on a logarithmic scale. */
function bucketOf(keyMinusQuery: number, buckets: number, farthest: number): number {
  const side = buckets >> 1;
  const exact = side >> 1;
  const distance = Math.abs(keyMinusQuery);
  // Powers of two fall on a bucket's very edge, where rounding must not put them below it.
  const far = exact + Math.floor((Math.log(distance / exact) / Math.log(farthest / exact)) * (side - exact) + 1e-9);
  return (keyMinusQuery > 0 ? side : 0) + (distance < exact ? distance : Math.min(far, side - 1));
}
