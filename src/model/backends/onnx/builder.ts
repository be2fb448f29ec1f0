import { UdcorefError } from "../../../core/errors.js";
import { toFloat16 } from "../../nn/numbers.js";
import type { Tensor } from "../../nn/ops.js";
import type { Weights } from "../../nn/weights.js";
import {
  type Attributes,
  asTensor,
  asValue,
  type Constant,
  type ElementType,
  type Input,
  type Operation,
  TYPES,
  type Value,
} from "./graph.js";

/** What a graph is recorded for. Inputs and outputs are float32 at every precision. */
export interface Target {
  precision: "float32" | "float16" | "int8";
  gpu: boolean;
  /** Whether a GPU takes attention as one operator. */
  fuses?: boolean;
}

export const rankOf = (x: Tensor) => asValue(x).rank;

/** Makes the nodes of one ONNX graph. Equal ones are made once, so layers may each ask for what they share. */
export class Builder {
  readonly #values = new Map<string, Value>();
  /** For some tensors, an earlier one that differs from it only in the last axis. */
  readonly sameRows = new Map<Tensor, Tensor>();

  constructor(
    readonly weights: Weights,
    readonly target: Target,
  ) {}

  #once(key: string, make: () => Value): Tensor {
    if (!this.#values.has(key)) this.#values.set(key, make());
    return asTensor(this.#values.get(key) as Value);
  }

  apply(operator: string, operands: (Tensor | undefined)[], attributes: Attributes = {}, rank?: number): Tensor {
    const inputs = operands.map((operand) => operand && asValue(operand));
    return this.#once(JSON.stringify([operator, inputs.map((input) => input?.name), attributes]), () => ({
      kind: "operation",
      name: `${operator}#${this.#values.size}`,
      rank: rank ?? Math.max(...inputs.map((input) => input?.rank ?? 0)),
      operator,
      inputs,
      attributes,
    }));
  }

  /** An operator with several outputs, each of the first operand's rank. */
  applyMany(operator: string, operands: Tensor[], attributes: Attributes, outputs: number): Tensor[] {
    const inputs = operands.map(asValue);
    const [name, { rank }] = [`${operator}#${this.#values.size}`, inputs[0]];
    const whole: Operation = { kind: "operation", name, rank, operator, inputs, attributes, outputs };
    return Array.from({ length: outputs }, (_, i) =>
      this.#once(`${name}:${i}`, () => ({ kind: "part", name: `${name}:${i}`, rank, inputs: [whole] })),
    );
  }

  input(input: Omit<Input, "kind">): Tensor {
    const value = this.#once(input.name, () => ({ kind: "input", ...input }));
    return input.type === "float32" && this.target.precision === "float16" ? this.cast(value, "float16") : value;
  }

  cast(x: Tensor, type: ElementType): Tensor {
    return this.apply("Cast", [x], { to: TYPES[type].code });
  }

  constant(name: string, type: ElementType, shape: number[], load: Constant["load"]): Tensor {
    return this.#once(name, () => ({ kind: "constant", name, rank: shape.length, type, shape, load }));
  }

  floats(name: string, shape: number[], load: () => Float32Array): Tensor {
    return this.target.precision === "float16"
      ? this.constant(name, "float16", shape, () => toFloat16(load()))
      : this.constant(name, "float32", shape, load);
  }

  scalar(value: number): Tensor {
    return this.floats(`(${value})`, [], () => Float32Array.of(value));
  }

  integers(...list: number[]): Tensor {
    return this.constant(`[${list}]`, "int64", [list.length], () => BigInt64Array.from(list, BigInt));
  }

  reshape(x: Tensor, shape: number[]): Tensor {
    return this.apply("Reshape", [x, this.integers(...shape)], {}, shape.length);
  }

  /** An undefined size matches any. */
  shapeOf(name: string, expected: (number | undefined)[]): number[] {
    const shape = this.weights.shape(name);
    if (!shape) throw new UdcorefError(`the model has no tensor ${name}. Its weights belong to another network.`);
    if (shape.length !== expected.length || expected.some((size, axis) => (size ?? shape[axis]) !== shape[axis]))
      throw new UdcorefError(
        `the tensor ${name} is [${shape}], not [${expected.map((size) => size ?? "*")}]. ` +
          "The model's weights belong to another network.",
      );
    return shape;
  }

  weight(name: string, shape: (number | undefined)[]): Tensor {
    return this.floats(`weight:${name}`, this.shapeOf(name, shape), () => this.weights.read(name).data);
  }
}

/** The two terms of a sum, if that is what `x` is. */
export function termsOf(x: Tensor): [Tensor, Tensor] | undefined {
  const value = asValue(x);
  if (value.kind !== "operation" || value.operator !== "Add") return undefined;
  return value.inputs.map((input) => asTensor(input as Value)) as [Tensor, Tensor];
}
