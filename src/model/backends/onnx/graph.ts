import type { Tensor } from "../../nn/ops.js";

export type ElementType = "float32" | "float16" | "int8" | "uint8" | "int32" | "int64";
/** A number is an integer attribute, and an array a list of them. */
export type Attributes = Record<string, number | number[] | { float: number }>;

/** A table that stays outside the graph. Its input gets each row that the feed `ids` names, once. */
export interface Lookup {
  ids: string;
  table: string;
  /** The input that gets each id's place among those rows. */
  places: string;
}

export interface Input {
  kind: "input";
  name: string;
  rank: number;
  type: ElementType;
  lookup?: Lookup;
}

export interface Constant {
  kind: "constant";
  name: string;
  rank: number;
  type: ElementType;
  shape: number[];
  /** Called only when the graph is written, so that recording reads no weight. */
  load(): ArrayBufferView;
}

export interface Operation {
  kind: "operation";
  name: string;
  rank: number;
  /** Those of ONNX Runtime's own domain start with `com.microsoft.`. */
  operator: string;
  /** Undefined skips an optional input. */
  inputs: (Value | undefined)[];
  attributes: Attributes;
  /** With several, `name` is followed by `:0`, `:1` and so on, each read through a `Part`. */
  outputs?: number;
}

export interface Part {
  kind: "part";
  name: string;
  rank: number;
  inputs: [Operation];
}

export type Value = Input | Constant | Operation | Part;

/** ONNX's code for each type, and its bytes. */
export const TYPES: Record<ElementType, { code: number; width: number }> = {
  float32: { code: 1, width: 4 },
  uint8: { code: 2, width: 1 },
  int8: { code: 3, width: 1 },
  int32: { code: 6, width: 4 },
  int64: { code: 7, width: 8 },
  float16: { code: 10, width: 2 },
};

export const asValue = (tensor: Tensor) => tensor as unknown as Value;
export const asTensor = (value: Value) => value as unknown as Tensor;

/** What the outputs depend on, each operation after its inputs. */
export interface Recording {
  inputs: Input[];
  constants: Constant[];
  operations: Operation[];
  outputs: Operation[];
  isForGpu: boolean;
}

export function trace(outputs: Operation[], isForGpu: boolean): Recording {
  const recording: Recording = { inputs: [], constants: [], operations: [], outputs, isForGpu };
  const seen = new Set<Value>();
  const visit = (value?: Value) => {
    if (!value || seen.has(value)) return;
    seen.add(value);
    if (value.kind === "input") recording.inputs.push(value);
    else if (value.kind === "constant") recording.constants.push(value);
    else value.inputs.forEach(visit);
    if (value.kind === "operation") recording.operations.push(value);
  };
  outputs.forEach(visit);
  return recording;
}
