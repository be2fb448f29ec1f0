import { rmdirSync, rmSync } from "node:fs";
import { type FileHandle, mkdir, open, realpath, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { UdcorefError } from "../../core/errors.js";
import { moveIntoPlace } from "../../disk/replace.js";
import { fileError } from "./failures.js";
import type { Sink } from "./sink.js";

const unfinished = new Set<string>();

/** Removes every file that is not yet committed, for a process that must end at once. */
export function removePendingFiles(): void {
  for (const path of unfinished) rmSync(path, { force: true });
}

/** How the names end under which the process `pid` writes files until they are whole. */
export function pendingEnding(pid: number): string {
  return `.${pid}.partial`;
}

/** Whether a path, such as /dev/null or a named pipe, must be written to and never replaced. */
export async function isDevice(path: string): Promise<boolean> {
  return (
    /^\/dev\/(std|fd\/)/.test(path) || (await stat(path, { bigint: true }).catch(() => undefined))?.isFile() === false
  );
}

/** In characters. Each such piece of a `.gz` is a gzip member of its own, as in the output of pigz and bgzip. */
const PIECE = 1 << 20;

/** Where a pending file stands and where it belongs, and the topmost folder that was made for it. */
interface Move {
  from: string;
  to: string;
  replaces: boolean;
  made?: string;
}

/** A file that is written beside its place and then renamed, so that it is never seen half written. */
export class PendingFile implements Sink {
  #pending = "";
  #blank = true;

  /** @param move None for a device, which is written to directly. */
  private constructor(
    readonly name: string,
    private readonly handle: FileHandle,
    readonly move?: Move,
  ) {}

  /** @param name For messages. If it ends in `.gz`, text is compressed. */
  static async open(path: string, name = path): Promise<PendingFile> {
    try {
      if (await isDevice(path)) return new PendingFile(name, await open(path, "a"));
      const existing = await stat(path).catch(() => undefined);
      const folder = resolve(dirname(path));
      const made = existing ? undefined : await mkdir(folder, { recursive: true });
      const to = existing ? await realpath(path) : join(await realpath(folder), basename(path));
      const from = join(dirname(to), `.${basename(to)}${pendingEnding(process.pid)}`);
      if (unfinished.has(from)) throw writtenTwice(name);
      unfinished.add(from);
      const handle = await open(from, "w").catch((error) => {
        unfinished.delete(from);
        throw error;
      });
      if (existing) await handle.chmod(existing.mode).catch(() => {});
      return new PendingFile(name, handle, {
        from,
        to,
        replaces: existing !== undefined,
        made: made && (await realpath(made)),
      });
    } catch (error) {
      throw fileError(error, "write", name);
    }
  }

  async write(text: string): Promise<void> {
    this.#pending += text;
    if (this.#pending.length >= PIECE) await this.#flush();
  }

  /** Not to be mixed with text. */
  writeBytes(bytes: Uint8Array): Promise<void> {
    return this.#attempt(this.handle.writeFile(bytes));
  }

  async close(): Promise<void> {
    if (this.#pending || this.#blank) await this.#flush();
    // So that a power cut leaves the old content or the new.
    if (this.move?.replaces) await this.#attempt(this.handle.datasync());
    await this.#attempt(this.handle.close());
  }

  /** Puts the closed file in its place. */
  async commit(): Promise<void> {
    if (!this.move) return;
    await this.#attempt(moveIntoPlace(this.move.from, this.move.to));
    unfinished.delete(this.move.from);
  }

  /** Unless it was committed, removes the file, and the folders that were made for it if they are empty. */
  async discard(): Promise<void> {
    await this.handle.close().catch(() => {});
    if (!this.move || !unfinished.delete(this.move.from)) return;
    const { from, made } = this.move;
    rmSync(from, { force: true });
    try {
      for (let folder = dirname(from); made && folder.startsWith(made); folder = dirname(folder)) rmdirSync(folder);
    } catch {
      // Something else is in it.
    }
  }

  async #flush(): Promise<void> {
    const text = this.#pending;
    this.#pending = "";
    this.#blank = false;
    const data = /\.gz$/i.test(this.name) ? await promisify((await import("node:zlib")).gzip)(text) : text;
    await this.#attempt(this.handle.writeFile(data));
  }

  #attempt(work: Promise<void>): Promise<void> {
    return work.catch((error) => Promise.reject(fileError(error, "write", this.name)));
  }
}

export function writtenTwice(file: string): UdcorefError {
  return new UdcorefError("cannot write it: it is already being written. Give each output its own name.", { file });
}
