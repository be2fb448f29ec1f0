/** A recording as the bytes of an ONNX model. The numbers are those of the fields in onnx.proto. */
import { PbfWriter } from "pbf";
import { bytesOf, sizeOf } from "../../nn/numbers.js";
import { type Attributes, type Constant, type ElementType, type Operation, type Recording, TYPES } from "./graph.js";

export const DATA_FILE = "weights.bin";
/** Raise it when the same recording comes to be written otherwise. */
const FORMAT = 5;
const MICROSOFT = "com.microsoft";
const [IR_VERSION, OPSET] = [8, 17];
const ATTRIBUTE_TYPES = { float: 1, integer: 2, integers: 7 };

/** A small constant's bytes, or a large one's offset in the data file. */
export type Place = Uint8Array | number;

export const byteLength = ({ shape, type }: Constant) => sizeOf(shape) * TYPES[type].width;

/** A message's fields in order. A list is a nested message, and a number a whole one. */
type Field = [tag: number, value: string | number | Uint8Array | { float: number } | Field[]];

/** The ONNX model with its weights inside, but for those that have a place in the data file. */
export function serialize(recording: Recording, places = new Map<Constant, Place>()): Uint8Array {
  const rename = shortNames(recording);
  const graph: Field[] = [
    ...recording.operations.map((operation): Field => [1, node(operation, rename)]),
    [2, "udcoref"],
    ...recording.constants.map((constant): Field => [5, tensor(constant, rename(constant.name), places.get(constant))]),
    ...recording.inputs.map(
      ({ name, type, rank }): Field => [11, describe(name, type, recording.isForGpu ? rank : undefined)],
    ),
    ...recording.outputs.map(({ name, rank }): Field => [12, describe(name, "float32", rank)]),
  ];
  const opset = (domain: string, version: number): Field => [
    8,
    [
      [1, domain],
      [2, version],
    ],
  ];
  const writer = new PbfWriter();
  write([[1, IR_VERSION], [7, graph], opset("", OPSET), opset(MICROSOFT, 1)], writer);
  return writer.finish();
}

/** For a cache's key. `cacheKey` names the weights. The operations count too, so a changed network meets no old file. */
export function describeRecording({ inputs, constants, operations, isForGpu }: Recording, cacheKey: string): string {
  const steps = operations.map((step) => [step.name, step.inputs.map((input) => input?.name), step.attributes]);
  return JSON.stringify([FORMAT, cacheKey, isForGpu, inputs, constants, steps]);
}

/** ONNX Runtime hashes and copies each name many times while it loads, so all but the callers' become numbers. */
function shortNames({ inputs, outputs }: Recording): (name: string) => string {
  const names = new Map([...inputs, ...outputs].map(({ name }) => [name, name]));
  return (name) => {
    if (!names.has(name)) names.set(name, `${names.size}`);
    return names.get(name) as string;
  };
}

function write(fields: Field[], writer: PbfWriter): void {
  for (const [tag, value] of fields) {
    if (typeof value === "string") writer.writeStringField(tag, value);
    else if (typeof value === "number") writer.writeVarintField(tag, value);
    else if (value instanceof Uint8Array) writer.writeBytesField(tag, value);
    else if (Array.isArray(value)) writer.writeMessage(tag, write, value);
    else writer.writeFloatField(tag, value.float);
  }
}

function node({ name, operator, inputs, attributes, outputs }: Operation, rename: (name: string) => string): Field[] {
  const results = outputs ? Array.from({ length: outputs }, (_, i) => `${name}:${i}`) : [name];
  return [
    ...inputs.map((input): Field => [1, input ? rename(input.name) : ""]),
    ...results.map((result): Field => [2, rename(result)]),
    [4, operator.replace(`${MICROSOFT}.`, "")],
    ...Object.entries(attributes).map(([key, value]): Field => [5, [[1, key], ...attribute(value)]]),
    [7, operator.startsWith(MICROSOFT) ? MICROSOFT : ""],
  ];
}

function attribute(value: Attributes[string]): Field[] {
  const typed = (type: keyof typeof ATTRIBUTE_TYPES, ...fields: Field[]): Field[] => [
    ...fields,
    [20, ATTRIBUTE_TYPES[type]],
  ];
  if (typeof value === "number") return typed("integer", [3, value]);
  return Array.isArray(value)
    ? typed("integers", ...value.map((item): Field => [8, item]))
    : typed("float", [2, value]);
}

function tensor(constant: Constant, name: string, place: Place = bytesOf(constant.load())): Field[] {
  const head: Field[] = [...constant.shape.map((size): Field => [1, size]), [2, TYPES[constant.type].code], [8, name]];
  if (typeof place !== "number") return [...head, [9, place]];
  const external = Object.entries({ location: DATA_FILE, offset: place, length: byteLength(constant) });
  const entry = ([key, value]: [string, unknown]): Field => [
    13,
    [
      [1, key],
      [2, String(value)],
    ],
  ];
  return [...head, ...external.map(entry), [14, 1]];
}

/**
 * A tensor of any size along each axis. On a CPU, inputs have no rank either. If it knows the ranks, ONNX Runtime compares
 * each tensor with all earlier ones for a buffer to share, which takes most of a start and finds none.
 */
function describe(name: string, type: ElementType, rank?: number): Field[] {
  const shape: Field[] = rank === undefined ? [] : [[2, Array.from({ length: rank }, (): Field => [1, []])]];
  const tensorType: Field = [1, [[1, TYPES[type].code], ...shape]];
  return [
    [1, name],
    [2, [tensorType]],
  ];
}
