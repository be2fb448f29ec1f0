import type * as TF from "@tensorflow/tfjs-core";
import type { Feeds, Graph, Initial, Ops, Tensor } from "../../nn/ops.js";
import type { Dense } from "../../nn/weights.js";
import type { DropoutMasks } from "./dropout.js";
import { gather, relu, shift, sigmoid, standardize } from "./functions.js";
import { attend, gelu, layerNorm, linear, masked } from "./layers.js";
import type { Parameters } from "./parameters.js";

/** A graph's output. Fed to the next graph it stays on the tape; its numbers are fetched only if read. */
export class Value implements Dense {
  #data?: Float32Array;

  constructor(readonly tensor: TF.Tensor) {}

  get shape(): number[] {
    return this.tensor.shape;
  }

  get data(): Float32Array {
    this.#data ??= this.tensor.dataSync() as Float32Array;
    return this.#data;
  }
}

/** What a training pass adds to a plain one. */
export interface Tape {
  masks?: DropoutMasks;
  /** Told of each trainable weight in use, with the ids if it is rows of a table. */
  watch(name: string, tensor: TF.Tensor, ids?: Int32Array): void;
}

/** `Ops`, over real tensors. */
type Concrete<T> = T extends Tensor
  ? TF.Tensor
  : T extends [Tensor, Tensor]
    ? [TF.Tensor, TF.Tensor]
    : T extends Tensor[]
      ? TF.Tensor[]
      : T extends { bias?: Tensor; heads: number }
        ? Omit<T, "bias"> & { bias?: TF.Tensor }
        : T;
type ConcreteOps = {
  [K in keyof Ops]: Ops[K] extends (...args: infer A) => infer R
    ? (...args: { [I in keyof A]: Concrete<A[I]> }) => Concrete<R>
    : never;
};

const SMALL: Initial = { deviation: 0.02 };

/** Computes a graph at once. The caller frees the tensors, by `tf.tidy` or by taking gradients. */
export function evaluate<Output extends string>(
  graph: Graph<Output>,
  feeds: Feeds,
  parameters: Parameters,
  tape?: Tape,
): Record<Output, Value> {
  const outputs = Object.entries<unknown>(graph(createOps(feeds, parameters, tape) as unknown as Ops));
  return Object.fromEntries(outputs.map(([name, tensor]) => [name, new Value(tensor as TF.Tensor)])) as Record<
    Output,
    Value
  >;
}

function createOps(feeds: Feeds, parameters: Parameters, tape?: Tape): ConcreteOps {
  const { tf } = parameters;
  const width = (x: TF.Tensor) => x.shape[x.rank - 1];
  const input = (name: string) => {
    const feed = feeds[name];
    return feed instanceof Value ? feed.tensor : tf.tensor(feed.data, feed.shape);
  };
  const maskFor = (shape: number[], rate: number) => (rate > 0 ? tape?.masks?.draw(shape, rate) : undefined);

  const ops: ConcreteOps = {
    floats: input,
    indices: input,
    rows(name, _, table, shape, initial = SMALL) {
      const ids = feeds[name].data as Int32Array;
      const rows = tf.tensor(parameters.rows(table, ids, shape, initial), [...feeds[name].shape, shape[1]]);
      if (parameters.trainable(table)) tape?.watch(table, rows, ids);
      return rows;
    },
    weight(name, shape, initial = SMALL) {
      const tensor = parameters.tensor(name, shape, initial);
      if (parameters.trainable(name)) tape?.watch(name, tensor);
      return tensor;
    },

    linear(x, name, outputs, { bias = true, initial } = {}) {
      const inputs = width(x);
      const spread = { deviation: (3 * inputs) ** -0.5 }; // the variance of PyTorch's default
      const weight = ops.weight(`${name}.weight`, [outputs, inputs], initial ?? spread);
      const y = linear(tf, x, weight, bias ? ops.weight(`${name}.bias`, [outputs], { fill: 0 }) : undefined);
      const rank = parameters.source.shape(`${name}.lora_a`)?.[0] ?? parameters.learning?.adapterRank?.(name);
      if (!rank) return y;
      const down = linear(tf, x, ops.weight(`${name}.lora_a`, [rank, inputs], spread));
      return tf.add(y, linear(tf, down, ops.weight(`${name}.lora_b`, [outputs, rank], { fill: 0 })));
    },
    layerNorm(x, name, epsilon) {
      const gain = ops.weight(`${name}.weight`, [width(x)], { fill: 1 });
      const bias = ops.weight(`${name}.bias`, [width(x)], { fill: 0 });
      return layerNorm(tf, [x, gain, bias], epsilon);
    },
    rmsNorm: (x, name, epsilon) =>
      tf.mul(standardize(tf, x, epsilon), ops.weight(`${name}.weight`, [width(x)], { fill: 1 })),
    attention(q, k, v, { heads, scale, bias, dropout = 0 }) {
      const apart = (x: TF.Tensor) => tf.transpose(ops.reshape(x, [0, 0, heads, -1]), [0, 2, 1, 3]); // [batch, heads, length, size]
      const mask = maskFor([q.shape[0], heads, q.shape[1] as number, k.shape[1] as number], dropout);
      const attended = attend(tf, [tf.mul(q, scale), k, v].map(apart), bias, mask);
      return ops.reshape(tf.transpose(attended, [0, 2, 1, 3]), [0, 0, -1]);
    },
    dropout(x, rate) {
      const mask = maskFor(x.shape, rate);
      return mask ? masked(tf, x, mask) : x;
    },

    add: tf.add,
    mul: tf.mul,
    scale: tf.mul,
    activate(x, kind) {
      if (kind === "relu") return relu(tf, x);
      if (kind === "sigmoid") return sigmoid(tf, x);
      if (kind === "gelu") return gelu(tf, x);
      // (1 + tanh z) / 2 = sigmoid 2z
      const twice = tf.mul(tf.mul(x, 2 * Math.sqrt(2 / Math.PI)), tf.add(tf.mul(tf.square(x), 0.044715), 1));
      return tf.mul(x, sigmoid(tf, twice));
    },
    softmax: (x) => tf.softmax(x),
    normalize: (x) => tf.mul(standardize(tf, x, 1e-12 / width(x)), width(x) ** -0.5),
    matMul: (a, b, options) => tf.matMul(a, b, false, options?.transposeB),
    top(x, count) {
      const { values, indices } = tf.topk(x, count);
      return [values, tf.cast(indices, "float32")];
    },
    sum: (x, axis) => tf.sum(x, axis),

    concat: (parts, axis = -1) => tf.concat(parts, axis),
    split: (x, parts) => tf.split(x, parts, x.rank - 1),
    gather: (x, indices) => gather(tf, x, indices),
    shift: (x, offset) => shift(tf, x, offset),
    reshape: (x, shape) =>
      tf.reshape(
        x,
        shape.map((size, axis) => size || x.shape[axis]),
      ),
    transpose: (x, axes) => tf.transpose(x, axes),
  };
  return ops;
}
