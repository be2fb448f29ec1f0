import { pipeline, type Readable } from "node:stream";
import split2 from "split2";
import { decode, joinBytes } from "../../core/decoding.js";
import { UdcorefError } from "../../core/errors.js";
import { fileError } from "./failures.js";

/** In characters. The longest novels, each on one line, have a quarter of it. */
export const MAX_LINE_LENGTH = 32_000_000;

export const STDIN = "<stdin>";

/** In bytes. */
const PEEK = 1 << 16;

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

  /** What `head` has read, and the rest. */
  #begun?: { start: Uint8Array; rest: AsyncGenerator<Uint8Array> };

  constructor(
    readonly name: string,
    private readonly encoding: string | undefined,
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

  /** @internal The same file, to be read from its start. */
  again(): Source {
    return new Source(this.name, this.encoding, this.storage);
  }

  /** @internal The file beside this one that has another extension, in any letter case, such as `a.txt` for `a.ann`. */
  async sibling(extension: string): Promise<Source | undefined> {
    return this.storage.sibling?.(extension);
  }

  /** @internal The first bytes, which `bytes`, `text` and `lines` will still give. */
  async head(): Promise<Uint8Array> {
    if (this.#begun) return this.#begun.start;
    const rest = this.#unpacked();
    let start: Uint8Array = new Uint8Array();
    // A pipe may have no more to give until its first documents are answered.
    const isEnough = () => this.size === undefined && holdsRecord(Buffer.from(start).toString("latin1"));
    while (start.length < PEEK && !isEnough()) {
      const { done, value } = await rest.next();
      if (done) break;
      start = joinBytes([start, value]);
    }
    // A file is read again instead, so that none stays open in the meantime.
    if (this.size === undefined || this.name === STDIN) this.#begun = { start, rest };
    else await rest.return(undefined);
    return start;
  }

  /** @internal The start of the text, which `text` and `lines` will still give. */
  async peek(): Promise<string> {
    // Only the first piece is taken, since the bytes may end inside a character.
    return (await decode([await this.head()], { file: this.name, encoding: this.encoding }).next()).value;
  }

  /** The bytes in pieces, unpacked if the file is a `.gz`. */
  async *bytes(): AsyncIterable<Uint8Array> {
    const begun = this.#begun;
    this.#begun = undefined;
    const rest = begun?.rest ?? this.#unpacked();
    try {
      if (begun) yield begun.start;
      yield* rest;
    } finally {
      await rest.return(undefined);
    }
  }

  /**
   * The text in pieces, exactly as written but for a byte order mark.
   * @param remedy What to say of bytes that are not in the encoding, if not to give `encoding=`.
   */
  text(remedy?: string): AsyncIterable<string> {
    return decode(this.bytes(), { file: this.name, encoding: this.encoding, remedy });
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

  async *#unpacked(): AsyncGenerator<Uint8Array> {
    try {
      yield* this.name.toLowerCase().endsWith(".gz") ? await gunzip(this.#stored()) : this.#stored();
    } catch (error) {
      throw fileError(error, "read", this.name);
    }
  }

  async *#stored(): AsyncIterable<Buffer> {
    this.bytesRead = 0;
    for await (const chunk of this.storage.open()) {
      const bytes = typeof chunk === "string" ? Buffer.from(chunk) : chunk;
      this.bytesRead += bytes.length;
      yield bytes;
    }
  }
}

/** A line of JSON, or any two. */
function holdsRecord(text: string): boolean {
  return /\}\r?\n/.test(text) || text.trimStart().split("\n", 3).length > 2;
}

async function gunzip(bytes: AsyncIterable<Buffer>): Promise<Readable> {
  const { createGunzip } = await import("node:zlib");
  // A failure reaches the caller through the stream that it reads.
  return pipeline(bytes, createGunzip({ chunkSize: 1 << 16 }), () => {});
}
