import { createHash } from "node:crypto";
import { type FileHandle, open, truncate } from "node:fs/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import { fileError } from "../files/failures.js";

const KEY_BYTES = 20;
const HEAD_BYTES = KEY_BYTES + 4;

export function keyOf(input: string): Buffer {
  return createHash("sha1").update(input).digest();
}

/**
 * The results of a group's jobs, in order, on disk. A resumed run replays them through the rest of the pipeline, so
 * every later block, whatever it counts, ends in the state that an unbroken run gives it.
 * A record is the digest of a job's input, the length of its result, and that result in gzip, whose checksum shows a torn one.
 */
export class Journal {
  #position = 0;
  #replaying = true;

  private constructor(
    private readonly file: string,
    private readonly handle: FileHandle,
    private readonly size: number,
  ) {}

  static async open(file: string): Promise<Journal> {
    const handle = await open(file, "a+").catch((error) => Promise.reject(fileError(error, "write", file)));
    return new Journal(file, handle, (await handle.stat()).size);
  }

  /** The next result, if it was made from this input. At the first that was not, the rest is dropped. */
  async replay(key: Buffer): Promise<string | undefined> {
    if (!this.#replaying) return undefined;
    try {
      const head = await this.#read(this.#position, HEAD_BYTES);
      if (head.subarray(0, KEY_BYTES).equals(key)) {
        const body = await this.#read(this.#position + HEAD_BYTES, head.readUInt32LE(KEY_BYTES));
        const result = gunzipSync(body).toString();
        this.#position += HEAD_BYTES + body.length;
        return result;
      }
    } catch {
      // The run was cut off in this record, and its job is simply done again.
    }
    this.#replaying = false;
    // By its name, since on Windows a handle that appends cannot truncate.
    await truncate(this.file, this.#position).catch((error) => Promise.reject(fileError(error, "write", this.file)));
    return undefined;
  }

  async append(key: Buffer, result: string): Promise<void> {
    const body = gzipSync(result, { level: 1 });
    const head = Buffer.concat([key], HEAD_BYTES);
    head.writeUInt32LE(body.length, KEY_BYTES);
    await this.handle
      .appendFile(Buffer.concat([head, body]))
      .catch((error) => Promise.reject(fileError(error, "write", this.file)));
  }

  close(): Promise<void> {
    return this.handle.close();
  }

  async #read(position: number, length: number): Promise<Buffer> {
    if (length === 0 || position + length > this.size) throw new RangeError("The journal ends here.");
    return (await this.handle.read(Buffer.allocUnsafe(length), 0, length, position)).buffer;
  }
}
