/** Attention as ONNX nodes, in the form that each device runs fastest. */
import type { Ops, Tensor } from "../../nn/ops.js";
import type { Builder } from "./builder.js";

type Options = Parameters<Ops["attention"]>[3];

/**
 * One head after another, from `parts`: the queries of each head, then the keys, then the values. A head's scores stay
 * in the processor's cache, which makes this a quarter faster than ONNX Runtime's fused operator.
 */
export function attentionByHead(builder: Builder, parts: Tensor[], { heads, scale, bias }: Options): Tensor {
  const biases = bias && biasesByHead(builder, bias, heads);
  const mixed = parts.slice(0, heads).map((queries, head) => {
    const [keys, values] = [parts[heads + head], parts[2 * heads + head]];
    let scores = builder.apply("com.microsoft.FusedMatMul", [queries, keys], { transB: 1, alpha: { float: scale } });
    if (biases) scores = builder.apply("Add", [scores, biases[head]]); // [batch, length, length]
    return builder.apply("MatMul", [builder.apply("Softmax", [scores], { axis: -1 }), values]);
  });
  return builder.apply("Concat", mixed, { axis: -1 });
}

function biasesByHead(builder: Builder, bias: Tensor, heads: number): Tensor[] {
  const forAll = builder.apply("Expand", [bias, builder.integers(1, heads, 1, 1)]);
  const parts = builder.applyMany("Split", [forAll], { axis: 1 }, heads);
  return parts.map((part) => builder.apply("Squeeze", [part, builder.integers(1)], {}, 3));
}

/** ONNX Runtime's fused operator, for GPUs. It wants a row of the bias for each query, and for each of the batch. */
export function fusedAttention(builder: Builder, [q, k, v]: Tensor[], { heads, scale, bias }: Options): Tensor {
  const size = (axis: number) => builder.apply("Shape", [q], { start: axis, end: axis + 1 }, 1);
  const shape = builder.apply("Concat", [size(0), builder.integers(1), size(1), size(1)], { axis: 0 });
  const operands = bias ? [q, k, v, undefined, undefined, builder.apply("Expand", [bias, shape])] : [q, k, v];
  return builder.apply("com.microsoft.MultiHeadAttention", operands, { num_heads: heads, scale: { float: scale } }, 3);
}

/** All heads at once, from plain operators that every GPU has. */
export function plainAttention(ops: Ops, [q, k, v]: Tensor[], { heads, scale, bias }: Options): Tensor {
  const byHead = (x: Tensor, axes = [0, 2, 1, 3]) => ops.transpose(ops.reshape(x, [0, 0, heads, -1]), axes);
  const scores = ops.matMul(byHead(ops.scale(q, scale)), byHead(k, [0, 2, 3, 1])); // [batch, heads, length, length]
  const mixed = ops.matMul(ops.softmax(bias ? ops.add(scores, bias) : scores), byHead(v));
  return ops.reshape(ops.transpose(mixed, [0, 2, 1, 3]), [0, 0, -1]);
}
