/** An array of numbers outside any runtime, in row-major order. */
export interface Dense<Data extends Float32Array | Int32Array = Float32Array> {
  data: Data;
  shape: number[];
  /** Frees an output that a session has kept, on its device or in memory. */
  release?(): void;
}

/** Named float32 tensors, laid out as PyTorch does: a linear layer's weight is [outputs, inputs]. */
export interface Weights {
  names(): string[];
  /** Undefined if there is no such tensor. */
  shape(name: string): number[] | undefined;
  /** May read from disk on each call, so that a model larger than memory can stream through. */
  read(name: string): Dense;
  /** Rows of a table, one after another, without reading the rest. */
  rows(name: string, ids: Int32Array): Float32Array;
}

export function gatherRows({ data, shape: [, width] }: Dense, ids: Int32Array): Float32Array {
  const rows = new Float32Array(ids.length * width);
  for (let i = 0; i < ids.length; i++) rows.set(data.subarray(ids[i] * width, (ids[i] + 1) * width), i * width);
  return rows;
}

/** Joins arrays of one type along their first axis. */
export function stack<Data extends Float32Array | Int32Array>(parts: Dense<Data>[]): Dense<Data> {
  if (parts.length === 1) return parts[0];
  const length = parts.reduce((sum, { data }) => sum + data.length, 0);
  const data = (parts[0].data instanceof Int32Array ? new Int32Array(length) : new Float32Array(length)) as Data;
  let [at, rows] = [0, 0];
  for (const part of parts) {
    data.set(part.data, at);
    at += part.data.length;
    rows += part.shape[0];
  }
  return { data, shape: [rows, ...parts[0].shape.slice(1)] };
}

export function weightsOf(tensors: ReadonlyMap<string, Dense>): Weights {
  const read = (name: string) => tensors.get(name) as Dense;
  return {
    names: () => [...tensors.keys()],
    shape: (name) => tensors.get(name)?.shape,
    read,
    rows: (name, ids) => gatherRows(read(name), ids),
  };
}

/** Where several layers have a name, the first one's tensor counts. */
export function overlay(...layers: Weights[]): Weights {
  const holder = (name: string) => layers.find((layer) => layer.shape(name));
  return {
    names: () => [...new Set(layers.flatMap((layer) => layer.names()))],
    shape: (name) => holder(name)?.shape(name),
    read: (name) => (holder(name) as Weights).read(name),
    rows: (name, ids) => (holder(name) as Weights).rows(name, ids),
  };
}
