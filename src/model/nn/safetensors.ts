import { UdcorefError } from "../../core/errors.js";
import { bytesOf, type NumberType, quantizeRows, sizeOf, toFloat16, WIDTHS } from "./numbers.js";
import { type Bytes, damaged, readBytes, readRows, readTensor } from "./stored.js";
import type { Dense, Weights } from "./weights.js";

/** A tensor's place in the file, counted from the end of the header. */
export interface Entry {
  dtype: NumberType;
  shape: number[];
  data_offsets: [start: number, end: number];
}

export interface Safetensors extends Weights {
  readonly metadata: Record<string, string>;
}

export interface WriteOptions {
  dtype?: "F32" | "F16" | "I8";
  metadata?: Record<string, string>;
}

/** An int8 matrix `name` comes with the float32 vector `name + SCALES`, a factor for each row. */
const SCALES = ":scales";
/** Rounding smaller tensors to int8 saves nothing worth the error. */
const SMALLEST_I8 = 16384;
/** The format's own limit. */
const LONGEST_HEADER = 100_000_000;
const SPACE = 32;
const WRITE_CHUNK = 2 ** 22;

/** The length of the header, from the first 8 bytes of a file. */
export function headerLength(start: Uint8Array, fileSize: number, file: string): number {
  const length = start.length < 8 ? 0 : Number(new DataView(start.buffer, start.byteOffset).getBigUint64(0, true));
  if (length < 2 || length > LONGEST_HEADER) throw damaged(file, "this is not a safetensors file");
  if (8 + length > fileSize) throw damaged(file, "the file is cut short");
  return length;
}

/** Checks a header against the `dataSize` bytes that follow it. Tensors of other types, such as ids, are left out. */
export function parseHeader(header: Uint8Array, dataSize: number, file: string) {
  const entries = new Map<string, Entry>();
  let metadata: Record<string, string>;
  let needed = 0;
  try {
    const { __metadata__, ...tensors } = JSON.parse(new TextDecoder().decode(header));
    metadata = __metadata__ ?? {};
    for (const [name, entry] of Object.entries<Entry>(tensors)) {
      const [start, end] = entry.data_offsets;
      if (![start, end, ...entry.shape].every((n) => Number.isSafeInteger(n) && n >= 0)) throw new Error(name);
      needed = Math.max(needed, end);
      if (!Object.hasOwn(WIDTHS, entry.dtype)) continue;
      if (end - start !== sizeOf(entry.shape) * WIDTHS[entry.dtype]) throw new Error(name);
      if (entry.dtype !== "I8" || tensors[name + SCALES]?.shape[0] === entry.shape[0]) entries.set(name, entry);
    }
  } catch {
    throw damaged(file, "the safetensors header is damaged");
  }
  if (needed > dataSize) throw damaged(file, `the file is cut short: ${needed - dataSize} bytes are missing`);
  return { entries, metadata };
}

/** Lays tensors out one after another. Their data must follow the returned bytes in the same order. */
export function formatHeader(tensors: Iterable<[string, Omit<Entry, "data_offsets">]>, metadata: object): Uint8Array {
  let end = 0;
  const entries = [...tensors].map(([name, { dtype, shape }]) => {
    const start = end;
    end += sizeOf(shape) * WIDTHS[dtype];
    return [name, { dtype, shape, data_offsets: [start, end] }];
  });
  const json = JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) });
  const text = new TextEncoder().encode(json);
  const header = new Uint8Array(8 + Math.ceil(text.length / 8) * 8).fill(SPACE);
  new DataView(header.buffer).setBigUint64(0, BigInt(header.length - 8), true);
  header.set(text, 8);
  return header;
}

/** Reads the header now, and each tensor or row when it is asked for. */
export function readSafetensors(source: Bytes): Safetensors {
  const { file } = source;
  const base = 8 + headerLength(readBytes(source, 0, Math.min(8, source.size)), source.size, file);
  const { entries, metadata } = parseHeader(readBytes(source, 8, base - 8), source.size - base, file);
  const stored = (name: string) => {
    const entry = entries.get(name);
    if (!entry) throw new UdcorefError(`there is no tensor ${name}. The file belongs to another model.`, { file });
    return { ...entry, position: base + entry.data_offsets[0] };
  };
  const allScales = new Map<string, Float32Array>();
  const rescaled = (name: string, data: Float32Array, ids?: Int32Array) => {
    const { dtype, shape } = stored(name);
    if (dtype !== "I8") return data;
    const scales = allScales.get(name) ?? readTensor(source, stored(name + SCALES));
    allScales.set(name, scales);
    const width = sizeOf(shape.slice(1));
    for (let row = 0, i = 0; i < data.length; row++)
      for (const end = i + width, scale = scales[ids ? ids[row] : row]; i < end; i++) data[i] *= scale;
    return data;
  };
  return {
    metadata,
    names: () => [...entries.keys()].filter((name) => !name.endsWith(SCALES)),
    shape: (name) => entries.get(name)?.shape,
    read: (name) => ({ data: rescaled(name, readTensor(source, stored(name))), shape: stored(name).shape }),
    rows: (name, ids) => rescaled(name, readRows(source, stored(name), ids), ids),
  };
}

/**
 * A file's bytes, a few rows at a time.
 * Under `I8`, large matrices get a scale for each row, and the other tensors stay float32.
 */
export function* safetensorsBytes(
  weights: Weights,
  { dtype = "F32", metadata = {} }: WriteOptions = {},
): Generator<Uint8Array> {
  const layout = new Map<string, Omit<Entry, "data_offsets">>();
  for (const name of weights.names()) {
    const shape = weights.shape(name) as number[];
    const small = shape.length !== 2 || sizeOf(shape) < SMALLEST_I8;
    layout.set(name, { dtype: dtype === "I8" && small ? "F32" : dtype, shape });
    if (dtype === "I8" && !small) layout.set(name + SCALES, { dtype: "F32", shape: [shape[0]] });
  }
  yield formatHeader(layout, metadata);
  for (const name of weights.names()) {
    const stored = layout.get(name)?.dtype;
    const scales: Uint8Array[] = [];
    for (const chunk of chunksOf(weights, name)) {
      if (stored === "I8") {
        const quantized = quantizeRows(chunk, 127);
        scales.push(bytesOf(quantized.scales));
        yield bytesOf(quantized.levels);
      } else yield bytesOf(stored === "F16" ? toFloat16(chunk.data) : chunk.data);
    }
    yield* scales;
  }
}

function* chunksOf(weights: Weights, name: string): Generator<Dense> {
  const shape = weights.shape(name) as number[];
  if (shape.length !== 2 || sizeOf(shape) <= WRITE_CHUNK) return yield weights.read(name);
  const step = Math.ceil(WRITE_CHUNK / shape[1]);
  for (let first = 0; first < shape[0]; first += step) {
    const ids = Int32Array.from({ length: Math.min(step, shape[0] - first) }, (_, i) => first + i);
    yield { data: weights.rows(name, ids), shape: [ids.length, shape[1]] };
  }
}
