/** Turns bytes into text, and refuses those that are not in their encoding. */
import { UdcorefError, UsageError } from "./errors.js";

export interface Decoding {
  file: string;
  /** A name of the Encoding Standard. A byte order mark overrides it. Without either, UTF-8. */
  encoding?: string;
  /** Whether the bytes are HTML or XML, which may declare their encoding in their first chunk. */
  isMarkup?: boolean;
  /** What to do about bytes that are not in the encoding. */
  remedy?: string;
}

type Decoder = InstanceType<typeof TextDecoder>;

const REMEDY = "Give the reader its encoding, such as encoding=windows-1252, utf-16le or utf-16be.";

/** The least byte with which a byte order mark starts, and the length of the longest. */
const MARK = { least: 0xef, length: 3 };

export function createDecoder(encoding = "utf-8"): Decoder {
  try {
    return new TextDecoder(encoding, { fatal: true });
  } catch {
    throw new UsageError(`The encoding "${encoding}" is unknown. Use a name such as utf-8, utf-16 or windows-1250.`);
  }
}

/** The text in pieces, without its byte order mark. */
export async function* decode(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  { file, encoding, isMarkup, remedy = REMEDY }: Decoding,
): AsyncGenerator<string> {
  let decoder = createDecoder(encoding);
  const piece = (bytes?: Uint8Array) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      throw new UdcorefError(`it is not text in ${decoder.encoding.toUpperCase()}. ${remedy}`, { file });
    }
  };
  const start = async (head: Uint8Array) => {
    // The library takes longer to load than a plain text takes to read.
    if (isMarkup || head[0] >= MARK.least) {
      const { getEncoding } = await import("encoding-sniffer/sniffer");
      const maxBytes = isMarkup ? 1 << 16 : MARK.length;
      decoder = createDecoder(getEncoding(head, { userEncoding: encoding, defaultEncoding: "utf-8", maxBytes }));
    }
    return piece(head);
  };
  let head: Uint8Array | undefined = new Uint8Array();
  for await (const chunk of chunks) {
    if (head) {
      head = joinBytes([head, chunk]);
      if (head.length < MARK.length && !(head[0] < MARK.least)) continue;
    }
    yield head ? await start(head) : piece(chunk);
    head = undefined;
  }
  yield (head ? await start(head) : "") + piece();
}

export async function decodeAll(bytes: Uint8Array, options: Decoding): Promise<string> {
  let text = "";
  for await (const piece of decode([bytes], options)) text += piece;
  return text;
}

export function joinBytes(chunks: Uint8Array[]): Uint8Array {
  const bytes = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}
