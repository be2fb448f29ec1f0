import type { Graph, Ops, Tensor } from "../../nn/ops.js";
import type { Weights } from "../../nn/weights.js";
import { attentionByHead, fusedAttention, plainAttention } from "./attention.js";
import { Builder, rankOf, type Target, termsOf } from "./builder.js";
import { asValue, type Recording, trace } from "./graph.js";
import { type Layer, linear } from "./linear.js";

const ACTIVATIONS = {
  relu: "Relu",
  sigmoid: "Sigmoid",
  gelu: "com.microsoft.Gelu",
  "gelu-tanh": "com.microsoft.FastGelu",
};

/**
 * Runs a network on operations that only take note of themselves. An operation that can absorb the ones before it
 * reaches past them to their inputs, and nodes that no output needs are then left out.
 */
export function record(graph: Graph, weights: Weights, target: Target): Recording {
  const builder = new Builder(weights, target);
  const apply = builder.apply.bind(builder);
  const layers = new Map<Tensor, Layer>();
  /** A linear layer's product and its bias, if `x` is their sum. */
  const biased = (x: Tensor) => (layers.get(x)?.bias ? termsOf(x) : undefined);

  const ops: Ops = {
    floats: (name, rank) => builder.input({ name: `in:${name}`, rank, type: "float32" }),
    indices: (name, rank) => builder.input({ name: `in:${name}`, rank, type: "int32" }),
    rows(ids, rank, table, shape) {
      builder.shapeOf(table, shape);
      const lookup = { ids, table, places: `places:${table}:${ids}` };
      return ops.gather(
        builder.input({ name: `rows:${table}:${ids}`, rank: 2, type: "float32", lookup }),
        builder.input({ name: lookup.places, rank, type: "int32" }),
      );
    },
    weight: (name, shape) => builder.weight(name, shape),

    linear(input, name, outputs, { bias = true, exact = false } = {}) {
      const layer = { input, name, outputs, bias, exact };
      const output = linear(builder, [layer]);
      layers.set(output, layer);
      return output;
    },
    layerNorm(x, name, epsilon) {
      const [gain, shift] = ["weight", "bias"].map((part) => builder.weight(`${name}.${part}`, [undefined]));
      const attributes = { epsilon: { float: epsilon } };
      // A Transformer's norm(linear(...) + residual). The fused operator's variance is too rough for float32.
      const [update, residual] = termsOf(x) ?? [];
      const parts = update && rankOf(x) === 3 && target.precision !== "float32" && biased(update);
      if (!parts) return apply("LayerNormalization", [x, gain, shift], attributes);
      return apply("com.microsoft.SkipLayerNormalization", [parts[0], residual, gain, shift, parts[1]], attributes);
    },
    rmsNorm: (x, name, epsilon) =>
      apply("SimplifiedLayerNormalization", [x, builder.weight(`${name}.weight`, [undefined])], {
        epsilon: { float: epsilon },
      }),
    attention(q, k, v, options) {
      if (target.fuses) return fusedAttention(builder, [q, k, v], options);
      if (target.gpu) return plainAttention(ops, [q, k, v], options);
      const sources = [q, k, v].flatMap((x) => layers.get(x) ?? []);
      const alike = ({ input, outputs, bias }: Layer) =>
        input === sources[0].input && outputs === sources[0].outputs && bias === sources[0].bias;
      const parts =
        sources.length === 3 && sources.every(alike)
          ? ops.split(linear(builder, sources), 3 * options.heads)
          : [q, k, v].flatMap((x) => ops.split(x, options.heads));
      const attended = attentionByHead(builder, parts, options);
      builder.sameRows.set(attended, layers.get(q)?.input ?? q);
      return attended;
    },
    dropout: (x) => x,

    add: (a, b) => apply("Add", [a, b]),
    mul: (a, b) => apply("Mul", [a, b]),
    scale: (x, factor) => (factor === 1 ? x : ops.mul(x, builder.scalar(factor))),
    activate(x, kind) {
      // The tanh form is within 0.001 of GELU, far less than int8 rounds off, and it takes the bias along.
      if (kind === "gelu" && target.precision === "int8") return apply(ACTIVATIONS["gelu-tanh"], biased(x) ?? [x]);
      return apply(ACTIVATIONS[kind], [x]);
    },
    softmax: (x) => apply("Softmax", [x], { axis: -1 }),
    normalize: (x) => apply("Div", [x, apply("Max", [apply("ReduceL2", [x], { axes: [-1] }), builder.scalar(1e-12)])]),
    matMul(a, b, { transposeB = false } = {}) {
      if (transposeB && !target.gpu) return apply("com.microsoft.FusedMatMul", [a, b], { transB: 1 });
      return apply("MatMul", [a, transposeB ? ops.transpose(b, rankOf(b) === 2 ? [1, 0] : [0, 2, 1]) : b]);
    },
    top(x, count) {
      const [values, places] = builder.applyMany("TopK", [x, builder.integers(count)], { axis: -1 }, 2);
      return [values, builder.cast(places, "float32")];
    },
    sum: (x, axis) => apply("ReduceSum", [x, builder.integers(axis)], { keepdims: 0 }, rankOf(x) - 1),

    concat: (parts, axis = -1) => apply("Concat", parts, { axis }),
    split: (x, parts) => builder.applyMany("Split", [x], { axis: -1 }, parts),
    gather(x, indices) {
      if (rankOf(x) > 1 || target.gpu) return apply("Gather", [x, indices], {}, rankOf(x) + rankOf(indices) - 1);
      // On a CPU, Gather calls memcpy even for single numbers, and takes several times as long as this.
      const picked = apply("GatherElements", [x, builder.reshape(indices, [-1])]);
      return apply("Reshape", [picked, apply("Shape", [indices], {}, 1)], {}, rankOf(indices));
    },
    shift(x, offset) {
      if (offset === 0) return x;
      const padded = apply("Pad", [x, builder.integers(Math.max(-offset, 0), 0, Math.max(offset, 0), 0)]);
      const [start, end] = [Math.max(offset, 0), offset < 0 ? offset : 2 ** 31 - 1];
      return apply("Slice", [padded, builder.integers(start), builder.integers(end)]);
    },
    reshape: (x, shape) => builder.reshape(x, shape),
    transpose: (x, axes) => apply("Transpose", [x], { perm: axes }),
  };

  return trace(
    Object.entries(graph(ops)).map(([name, output]) => ({
      kind: "operation",
      name: `out:${name}`,
      rank: rankOf(output),
      operator: "Identity",
      inputs: [asValue(target.precision === "float16" ? builder.cast(output, "float32") : output)],
      attributes: {},
    })),
    target.gpu,
  );
}
