/** Linear layers as ONNX nodes, in floats or in int8. */
import { transposeInto } from "../../nn/numbers.js";
import type { Tensor } from "../../nn/ops.js";
import { type Dense, stack } from "../../nn/weights.js";
import { type Builder, rankOf } from "./builder.js";
import { asTensor, asValue, type Operation, type Value } from "./graph.js";
import { BLOCK, hadamard, type Quantized, quantizeLinear } from "./int8.js";
import { withAdapter } from "./lora.js";

/** With fewer, preparing the input costs more than int8 saves. */
const FEWEST_INT8_OUTPUTS = 256;
/** Inputs are rounded to 1 to 255, around this. */
const ZERO = 128;

export interface Layer {
  input: Tensor;
  name: string;
  outputs: number;
  bias: boolean;
  /** Stays in floats under int8. */
  exact: boolean;
}

/** Layers that read the same input, as one product. Their outputs stand side by side. */
export function linear(builder: Builder, layers: Layer[]): Tensor {
  const { weights } = builder;
  const [{ input, bias, exact }] = layers;
  const name = layers.map((layer) => layer.name).join("+");
  const [[, inputs]] = layers.map((layer) => builder.shapeOf(`${layer.name}.weight`, [layer.outputs, undefined]));
  const outputs = layers.reduce((sum, layer) => sum + layer.outputs, 0);
  const load = () => stack(layers.map((layer) => withAdapter(weights, layer.name)));

  const int8 = builder.target.precision === "int8" && !exact && outputs >= FEWEST_INT8_OUTPUTS && inputs % BLOCK === 0;
  const product = (int8 ? int8Product : floatProduct)(builder, input, name, [outputs, inputs], load);
  if (!bias) return product;
  for (const layer of layers) builder.shapeOf(`${layer.name}.bias`, [layer.outputs]);
  const biases = () => stack(layers.map((layer) => weights.read(`${layer.name}.bias`))).data;
  const shifts = builder.floats(`bias:${name}`, [outputs], biases);
  if (int8 || rankOf(input) !== 2) return builder.apply("Add", [product, shifts]);
  return builder.apply("Gemm", [input, asTensor((asValue(product) as Operation).inputs[1] as Value), shifts]);
}

function floatProduct(builder: Builder, x: Tensor, name: string, [outputs, inputs]: number[], load: () => Dense) {
  const transposed = () => transposeInto(new Float32Array(inputs * outputs), load().data, outputs);
  return builder.apply("MatMul", [x, builder.floats(`matrix:${name}`, [inputs, outputs], transposed)], {}, rankOf(x));
}

/** The steps on the input's side that int8.ts describes. */
function int8Product(builder: Builder, x: Tensor, name: string, [outputs, inputs]: number[], load: () => Dense) {
  const apply = builder.apply.bind(builder);
  const source = asValue(x);
  // Huge dimensions come from a norm's weights. Elsewhere, evening them out costs a pass and gains nothing.
  const evensOut = source.kind !== "operation" || !/Gelu|Relu/.test(source.operator);
  let pending: Partial<Quantized> = {};
  /** The parts are made together, and each is let go once it is written. */
  const part = (key: keyof Quantized, shape: number[]) =>
    builder.constant(`${key}:${name}`, key === "levels" ? "int8" : "float32", shape, () => {
      const { [key]: wanted, ...rest } = pending[key] ? pending : quantizeLinear(load(), evensOut);
      pending = rest;
      return wanted as ArrayBufferView;
    });

  const blocks = builder.reshape(evensOut ? apply("Mul", [x, part("gains", [inputs])]) : x, [-1, BLOCK]);
  const rotation = builder.floats("hadamard", [BLOCK, BLOCK], hadamard);
  const rows = builder.reshape(apply("MatMul", [blocks, rotation]), [-1, inputs]); // [rows, inputs]
  const extreme = (operator: string) => apply(operator, [rows], { axes: [1], keepdims: 0 }, 1);
  const largest = apply("Max", [extreme("ReduceMax"), apply("Neg", [extreme("ReduceMin")]), builder.scalar(1e-20)]);
  const steps = apply("Mul", [largest, builder.scalar(1 / 127)]); // [rows]
  const zero = builder.constant("zero", "uint8", [], () => Uint8Array.of(ZERO));
  const leading = apply("Shape", [shapedLike(builder, x)], { end: -1 }, 1);
  const zeros = apply("Expand", [zero, apply("ReduceProd", [leading])], {}, 1);
  const levels = apply("QuantizeLinear", [rows, steps, zeros], { axis: 0 });
  const operands = [levels, part("levels", [inputs, outputs]), builder.scalar(1), part("scales", [outputs]), zero];
  const product = apply("Mul", [
    apply("com.microsoft.MatMulIntegerToFloat", operands),
    builder.reshape(steps, [-1, 1]),
  ]);
  if (rankOf(x) === 2) return product;
  const shape = apply("Concat", [leading, builder.integers(outputs)], { axis: 0 });
  const result = apply("Reshape", [product, shape], {}, rankOf(x));
  builder.sameRows.set(result, x);
  return result;
}

/**
 * The earliest tensor known to have the axes of `x`, but for the last. All layers then share the nodes that work out
 * their shapes, and ONNX Runtime takes a tenth of a millisecond to load each node.
 */
function shapedLike(builder: Builder, x: Tensor): Tensor {
  const value = asValue(x);
  const isAlike = value.kind === "operation" && /FastGelu|SkipLayerNormalization/.test(value.operator);
  const earlier = isAlike ? asTensor(value.inputs[0] as Value) : builder.sameRows.get(x);
  return earlier ? shapedLike(builder, earlier) : x;
}
