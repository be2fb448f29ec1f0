import { Random } from "../../dist/src/core/random.js";
import { sizeOf } from "../../dist/src/model/nn/numbers.js";
import { weightsOf } from "../../dist/src/model/nn/weights.js";

const random = new Random(5);

export function normal(shape, deviation = 1) {
  return { data: Float32Array.from({ length: sizeOf(shape) }, () => random.normal() * deviation), shape };
}

export const weightsFrom = (tensors) => weightsOf(new Map(Object.entries(tensors)));

/** The largest difference between two lists of numbers, which is NaN if one has a gap. */
export function distance(a, b) {
  return a.length === b.length ? a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0) : Number.NaN;
}

/** The root of the mean squared error, in units of each column's own deviation. */
export function relativeError(found, { data, shape }) {
  const width = shape.at(-1);
  const [sums, squares, errors] = [0, 0, 0].map(() => new Float64Array(width));
  data.forEach((value, i) => {
    sums[i % width] += value;
    squares[i % width] += value ** 2;
    errors[i % width] += (value - found.data[i]) ** 2;
  });
  const ratios = errors.map((error, i) => error / (squares[i] - (sums[i] ** 2 * width) / data.length));
  return Math.sqrt(ratios.reduce((sum, ratio) => sum + ratio) / width);
}

export async function runOnce(runtime, graph, weights, feeds, options) {
  const session = await runtime.compile(graph, weights, options);
  return session.run(feeds).finally(() => session.dispose());
}

/** A graph that uses every operation, with its weights and feeds. */
export function everyOperation() {
  const weights = weightsFrom({
    table: normal([9, 8]),
    offset: normal([8]),
    "dense.weight": normal([6, 8]),
    "dense.bias": normal([6]),
    "tuned.weight": normal([6, 8]),
    "tuned.lora_a": normal([2, 8]),
    "tuned.lora_b": normal([6, 2]),
    "norm.weight": normal([8]),
    "norm.bias": normal([8]),
  });
  const feeds = {
    x: normal([2, 5, 8]),
    matrix: normal([4, 8]),
    mask: normal([2, 1, 1, 5]),
    bias: normal([1, 2, 5, 5]),
    zeros: { data: new Float32Array(8), shape: [1, 8] },
    ids: { data: Int32Array.of(3, 0, 1, 2, 2, 3), shape: [2, 3] },
    unused: normal([1]),
  };
  const graph = (ops) => {
    const [x, matrix] = [ops.floats("x", 3), ops.floats("matrix", 2)];
    const attend = (bias) => ops.attention(x, ops.scale(x, 0.5), ops.softmax(x), { heads: 2, scale: 0.3, bias });
    const [left, right] = ops.split(x, 2);
    return {
      x,
      rows: ops.add(ops.rows("ids", 2, "table", [9, 8]), ops.weight("offset", [8])),
      linear: ops.linear(ops.dropout(x, 0.5), "dense", 6),
      adapted: ops.linear(matrix, "tuned", 6, { bias: false }),
      layerNorm: ops.layerNorm(x, "norm", 0.1),
      rmsNorm: ops.rmsNorm(x, "norm", 0.1),
      attention: attend(),
      masked: attend(ops.floats("mask", 4)),
      biased: attend(ops.floats("bias", 4)),
      ...Object.fromEntries(["relu", "gelu", "gelu-tanh", "sigmoid"].map((kind) => [kind, ops.activate(x, kind)])),
      normalize: ops.normalize(ops.concat([matrix, ops.floats("zeros", 2)], 0)),
      matMul: ops.matMul(matrix, ops.transpose(matrix, [1, 0])),
      batched: ops.matMul(left, right, { transposeB: true }),
      sum: ops.concat([ops.sum(x, 1), ops.sum(ops.mul(left, right), -1)]),
      top: ops.concat(ops.top(x, 3)),
      picked: ops.gather(ops.reshape(matrix, [-1]), ops.add(ops.indices("ids", 2), ops.indices("ids", 2))),
      gather: ops.reshape(ops.gather(matrix, ops.indices("ids", 2)), [0, -1]),
      shift: ops.concat([-6, -1, 0, 2, 6].map((offset) => ops.shift(matrix, offset))),
    };
  };
  return { graph, weights, feeds };
}
