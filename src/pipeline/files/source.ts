import { pipeline, type Readable } from "node:stream";
import split2 from "split2";
import { UdcorefError, UsageError } from "../../core/errors.js";
import { errorCode, fileError } from "./failures.js";

/** In characters. The longest novels, each on one line, have a quarter of it. */
export const MAX_LINE_LENGTH = 32_000_000;

export const STDIN = "<stdin>";

/** In characters. */
const PEEK = 1 << 16;

/** Byte order marks, in hexadecimal. A file that bears one is surely not in another encoding. */
const MARKS = { "utf-8": "efbbbf", "utf-16le": "fffe", "utf-16be": "feff" };

/** How a source is kept. */
export interface Storage {
  /** Left out for a pipe. */
  size?: number;
  /** That of the file, or of the zip that holds it: see `identityOf`. */
  identity?: string;
  open(): AsyncIterable<Buffer | string>;
  sibling?(extension: string): Promise<Source | undefined>;
}

/** A file, a member of a zip, or stdin. Nothing is opened until its text or its lines are asked for. */
export class Source {
  /** Counted as stored, like `size`: before a `.gz` is unpacked. */
  bytesRead = 0;

  /** What `peek` has read, and the rest. */
  #begun?: { start: string; rest: AsyncGenerator<string> };

  constructor(
    readonly name: string,
    private readonly encoding: string,
    private readonly storage: Storage,
  ) {}

  /** In bytes; none for a pipe. */
  get size(): number | undefined {
    return this.storage.size;
  }

  /** @internal */
  get identity(): string | undefined {
    return this.storage.identity;
  }

  /** @internal The file beside this one that has another extension, in any letter case, such as `a.txt` for `a.ann`. */
  async sibling(extension: string): Promise<Source | undefined> {
    return this.storage.sibling?.(extension);
  }

  /** @internal The start of the text, which `text` and `lines` will still give. */
  async peek(): Promise<string> {
    if (this.#begun) return this.#begun.start;
    const rest = this.#decode();
    let start = "";
    // A pipe may have no more to give until its first documents are answered.
    while (start.length < PEEK && !(this.size === undefined && start.trimStart().split("\n", 3).length > 2)) {
      const { done, value } = await rest.next();
      if (done) break;
      start += value;
    }
    // A file is read again instead, so that none stays open in the meantime.
    if (this.size === undefined || this.name === STDIN) this.#begun = { start, rest };
    else await rest.return(undefined);
    return start;
  }

  /** The text in pieces, exactly as written but for a byte order mark. */
  async *text(): AsyncIterable<string> {
    const begun = this.#begun;
    this.#begun = undefined;
    const rest = begun?.rest ?? this.#decode();
    try {
      if (begun) yield begun.start;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }

  /** The lines, without their ends (LF, CRLF or CR). They come in batches, since an `await` costs more than a line. */
  async *lines(): AsyncIterable<string[]> {
    let batch: string[] = [];
    let count = 0;
    const splitter = split2("\n", (line: string) => void batch.push(line), { decodeStrings: false });
    const split = (text: string) => {
      batch = [];
      splitter.write(text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);
      count += batch.length;
      return batch;
    };
    // Pieces wait here until a line surely ends in them, so that a long line is searched only once.
    let held = "";
    for await (const piece of this.text()) {
      held += piece;
      if (/\n|\r./.test(piece)) {
        const cut = piece.endsWith("\r") ? held.length - 1 : held.length;
        yield split(held.slice(0, cut));
        held = held.slice(cut);
      } else if (held.length > MAX_LINE_LENGTH) {
        const limit = MAX_LINE_LENGTH.toLocaleString("en");
        const at = { file: this.name, line: count + 1 };
        throw new UdcorefError(`the line is longer than ${limit} characters. Split it into several.`, at);
      }
    }
    split(held);
    await new Promise((resolve) => splitter.end(resolve));
    if (batch.length) yield batch;
  }

  async *#decode(): AsyncGenerator<string> {
    const decoder = createDecoder(this.encoding);
    const refuse = (remedy: string) =>
      new UdcorefError(`it is not text in ${decoder.encoding.toUpperCase()}. ${remedy}`, { file: this.name });
    let head = "";
    try {
      const bytes = this.name.toLowerCase().endsWith(".gz") ? await gunzip(this.#bytes()) : this.#bytes();
      for await (const chunk of bytes) {
        if (head.length < 6) {
          head += chunk.toString("hex", 0, 3);
          const [marked] = Object.entries(MARKS).find(([, mark]) => head.startsWith(mark)) ?? [decoder.encoding];
          if (marked !== decoder.encoding) throw refuse(`Its byte order mark asks for encoding=${marked}.`);
        }
        yield decoder.decode(chunk, { stream: true });
      }
      yield decoder.decode();
    } catch (error) {
      if (errorCode(error) !== "ERR_ENCODING_INVALID_ENCODED_DATA") throw fileError(error, "read", this.name);
      throw refuse("Give the reader its encoding, such as encoding=windows-1252, utf-16le or utf-16be.");
    }
  }

  async *#bytes(): AsyncIterable<Buffer> {
    this.bytesRead = 0;
    for await (const chunk of this.storage.open()) {
      const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
      this.bytesRead += bytes.length;
      yield bytes;
    }
  }
}

/** A decoder that refuses invalid bytes. It takes the names of the Encoding Standard, and Python's spellings of them. */
export function createDecoder(encoding: string): InstanceType<typeof TextDecoder> {
  const label = encoding.replaceAll("_", "-").replace(/-sig$|(?<=^latin)-|(?<=16)-(?=[lb]e$)/i, "");
  try {
    return new TextDecoder(label, { fatal: true });
  } catch {
    throw new UsageError(`The encoding "${encoding}" is unknown. Use a name such as utf-8, utf-16 or windows-1250.`);
  }
}

async function gunzip(bytes: AsyncIterable<Buffer>): Promise<Readable> {
  const { createGunzip } = await import("node:zlib");
  // A failure reaches the caller through the stream that it reads.
  return pipeline(bytes, createGunzip({ chunkSize: 1 << 16 }), () => {});
}
