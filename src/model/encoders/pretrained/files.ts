import { UdcorefError } from "../../../core/errors.js";
import type { Weights } from "../../nn/weights.js";

/** A hub id, or a folder. */
export interface Address {
  id: string;
  revision?: string;
}

/** A pretrained encoder's files, wherever they are: in a folder, on the hub, or behind a URL. */
export interface EncoderFiles extends Address {
  /** Changes whenever the files do. */
  stamp: string;
  /** The first of `names` that is there. */
  firstOf(names: string[]): Promise<string>;
  /** `file` is what a message should call it. */
  read(name: string): Promise<{ file: string; bytes: Uint8Array }>;
  /** Keeps what `make` derives from a file that was read, so that another process need not make it. */
  remember?<Value>(kind: string, file: string, make: () => Value): Promise<Value>;
  /** At least the tensors that `wanted` accepts, under their names in the checkpoint. */
  tensors(wanted: (name: string) => boolean): Promise<Weights>;
}

export type OpenFiles = (address: Address) => Promise<EncoderFiles>;

export async function readJson<Content>(
  files: EncoderFiles,
  name: string,
): Promise<{ file: string; content: Content }> {
  const { file, bytes } = await files.read(name);
  return { file, content: parseJson(bytes, file) };
}

export function parseJson<Content>(bytes: Uint8Array, file: string): Content {
  try {
    const content = JSON.parse(new TextDecoder().decode(bytes));
    if (typeof content !== "object" || content === null) throw new Error("it holds no object");
    return content;
  } catch (error) {
    throw new UdcorefError(`is damaged (${(error as Error).message}). Replace it, or delete it from the cache.`, {
      file,
    });
  }
}
