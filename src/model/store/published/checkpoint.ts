import StreamZip from "node-stream-zip";
import { UdcorefError } from "../../../core/errors.js";
import { type NumberType, sizeOf, transposeInto, WIDTHS } from "../../nn/numbers.js";
import { damaged, readBytes, readRows, readTensor, type Stored } from "../../nn/stored.js";
import { type Dense, gatherRows, type Weights } from "../../nn/weights.js";
import { TensorFile } from "../tensor-file.js";
import { Refusal, unpickle, type Vocabulary } from "./pickle.js";

/** `dtype` is undefined for what is no weight, such as position ids. */
type StorageClass = { dtype?: NumberType; width: number };
type Storage = StorageClass & { key: string };
type Extent = { position: number; length: number };

/** A tensor, as a view of a storage. */
class View {
  constructor(
    readonly storage: Storage,
    readonly offset: number,
    readonly shape: number[],
    readonly strides: number[],
  ) {
    if (![offset, ...shape, ...strides].every((n) => Number.isSafeInteger(n) && n >= 0))
      throw new Error("a tensor has an impossible shape");
  }
}

const STORAGES: Record<string, StorageClass> = {
  Float: { dtype: "F32", width: 4 },
  Half: { dtype: "F16", width: 2 },
  BFloat16: { dtype: "BF16", width: 2 },
  Long: { width: 8 },
  Int: { width: 4 },
  Byte: { width: 1 },
  Bool: { width: 1 },
};

const VOCABULARY: Vocabulary = {
  globals: new Map<string, unknown>([
    ["collections.OrderedDict", () => new Map()],
    ["torch._utils._rebuild_tensor_v2", ([a, b, c, d]: ConstructorParameters<typeof View>) => new View(a, b, c, d)],
    ["torch._utils._rebuild_parameter", ([tensor]: unknown[]) => tensor],
    ...Object.entries(STORAGES).map(([name, kind]) => [`torch.${name}Storage`, kind] as const),
  ]),
  persistent(id): Storage {
    const [, kind, key] = id as [string, StorageClass, string];
    if (!Object.values(STORAGES).includes(kind)) throw new Error("a storage has no type");
    return { ...kind, key };
  },
};

const ZIP_MAGIC = "504b0304";
/** The pickled number that began every file before PyTorch 1.6. */
const OLD_MAGIC = "80028a0a6cfc9c46f9206aa85019";
const LONGEST_PICKLE = 2 ** 26;

/** Opens a state dict that `torch.save` wrote. It is read as data, and nothing in it runs. */
export async function openCheckpoint(file: string): Promise<Weights> {
  const source = new TensorFile(file);
  const start = bufferAt(source, 0, Math.min(source.size, 32));
  const [isZip, isOld] = [ZIP_MAGIC, OLD_MAGIC].map((magic) => start.toString("hex").startsWith(magic));
  if (start.toString().startsWith("version https://git-lfs"))
    throw new UdcorefError('this is a Git LFS pointer, not the checkpoint. Run "git lfs pull".', { file });
  if (!isZip && !isOld)
    throw new UdcorefError("this is not a PyTorch checkpoint. Name a file that torch.save wrote.", { file });
  try {
    const { state, extents } = await (isZip ? readZip : readOld)(source);
    return weightsIn(source, viewsOf(state, file), extents);
  } catch (error) {
    if (error instanceof UdcorefError) throw error;
    if (!(error instanceof Refusal)) throw damaged(file, `the checkpoint is damaged: ${(error as Error).message}`);
    throw new UdcorefError(
      `the checkpoint uses ${error.message}, which a state dict of float weights has no need of. ` +
        "Nothing in it was run. If you trust it, save only its state_dict().",
      { file },
    );
  }
}

/** A folder with `data.pkl`, and a member `data/KEY` for each storage. */
async function readZip(source: TensorFile) {
  const { file } = source;
  const zip = new StreamZip.async({ file });
  const entries = await zip.entries().catch(() => {
    throw damaged(file, "the checkpoint is cut short: its zip directory is missing or damaged");
  });
  try {
    const pickle = Object.values(entries).find(({ name }) => /^[^/]+\/data\.pkl$/.test(name));
    if (!pickle || pickle.size > LONGEST_PICKLE)
      throw new UdcorefError("this zip archive is not a PyTorch checkpoint: it has no state dict in data.pkl.", {
        file,
      });
    const { value: state } = unpickle(await zip.entryData(pickle), 0, VOCABULARY);
    const folder = pickle.name.replace(/\.pkl$/, "/");
    const extents = new Map<string, Extent>();
    for (const { name, offset, size, method } of Object.values(entries)) {
      if (!name.startsWith(folder) || name === folder) continue;
      if (method !== 0) throw damaged(file, "the checkpoint was compressed anew, which torch.save never does");
      const header = bufferAt(source, offset, 30);
      const position = offset + 30 + header.readUInt16LE(26) + header.readUInt16LE(28); // after the name and the extras
      extents.set(name.slice(folder.length), { position, length: size });
    }
    return { state, extents };
  } finally {
    await zip.close();
  }
}

/** Five pickles, the last two being the state and its storages' keys; then each storage, after its count. */
async function readOld(source: TensorFile) {
  const head = bufferAt(source, 0, Math.min(source.size, LONGEST_PICKLE));
  let position = 0;
  const [, , , state, keys] = Array.from({ length: 5 }, () => {
    const { value, end } = unpickle(head, position, VOCABULARY);
    position = end;
    return value;
  });
  const widths = new Map([...viewsOf(state, source.file).values()].map(({ storage }) => [storage.key, storage.width]));
  const extents = new Map<string, Extent>();
  for (const key of keys as string[]) {
    const length = Number(bufferAt(source, position, 8).readBigUInt64LE()) * (widths.get(key) as number);
    extents.set(key, { position: position + 8, length });
    position += 8 + length;
  }
  return { state, extents };
}

function viewsOf(state: unknown, file: string): Map<string, View> {
  if (state instanceof Map && [...state].every(([name, view]) => typeof name === "string" && view instanceof View))
    return state;
  throw new UdcorefError("the checkpoint is not a state dict: it holds more than named tensors.", { file });
}

function weightsIn(source: TensorFile, views: Map<string, View>, extents: Map<string, Extent>): Weights {
  const tensors = new Map<string, Stored & { transposed: boolean }>();
  for (const [name, { storage, offset, shape, strides }] of views) {
    const { dtype, key } = storage;
    if (!dtype) continue;
    const rowMajor = shape.every((size, axis) => size === 1 || strides[axis] === sizeOf(shape.slice(axis + 1)));
    // Models converted from TensorFlow keep their matrices column by column.
    const transposed = !rowMajor && shape.length === 2 && strides[0] === 1 && strides[1] === shape[0];
    if (!rowMajor && !transposed) throw new Refusal(`the strided tensor ${name}`);
    const extent = extents.get(key);
    if (
      !extent ||
      (offset + sizeOf(shape)) * WIDTHS[dtype] > extent.length ||
      extent.position + extent.length > source.size
    )
      throw damaged(source.file, `the checkpoint is cut short: the numbers of ${name} are missing`);
    tensors.set(name, { dtype, shape, transposed, position: extent.position + offset * WIDTHS[dtype] });
  }
  const stored = (name: string) => tensors.get(name) as Stored & { transposed: boolean };
  const read = (name: string): Dense => {
    const { shape, transposed } = stored(name);
    const data = readTensor(source, stored(name));
    return { shape, data: transposed ? transposeInto(new Float32Array(data.length), data, shape[1]) : data };
  };
  return {
    names: () => [...tensors.keys()],
    shape: (name) => tensors.get(name)?.shape,
    read,
    rows: (name, ids) => (stored(name).transposed ? gatherRows(read(name), ids) : readRows(source, stored(name), ids)),
  };
}

function bufferAt(source: TensorFile, position: number, length: number): Buffer {
  return Buffer.from(readBytes(source, position, length).buffer);
}
