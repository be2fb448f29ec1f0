import { rmSync } from "node:fs";
import { type FileHandle, mkdir, open, realpath, rename, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { promisify } from "node:util";
import { fileError } from "./failures.js";

/** Where a writer's text goes. Each write is awaited, which holds the pipeline back for a slow receiver. */
export interface Sink {
  write(text: string): Promise<void>;
  /** Ends the writing. */
  close(): Promise<void>;
  /** Puts a closed file in its place. */
  commit(): Promise<void>;
  /** Drops what was not committed. */
  discard(): Promise<void>;
}

export function streamSink(stream: NodeJS.WritableStream): Sink {
  // A failure comes to the callback of its write, and would end the process if it also went unheard as an event.
  if (!stream.listeners("error").includes(ignore)) stream.on("error", ignore);
  return {
    write: (text) =>
      new Promise((resolve, reject) => {
        stream.write(text, (error) => (error ? reject(fileError(error, "write", "<stdout>")) : resolve()));
      }),
    close: ignore,
    commit: ignore,
    discard: ignore,
  };
}

async function ignore(): Promise<void> {}

const drafts = new Set<string>();

/** Removes every file that is not yet committed, for a process that must end at once. */
export function removeDrafts(): void {
  for (const draft of drafts) rmSync(draft, { force: true });
}

/** How the names end under which the process `pid` writes files until they are whole. */
export function draftEnding(pid: number): string {
  return `.${pid}.partial`;
}

/** Whether a path, such as /dev/null or a named pipe, must be written to and never replaced. */
export async function isDevice(path: string): Promise<boolean> {
  return /^\/dev\/(std|fd\/)/.test(path) || (await stat(path).catch(() => undefined))?.isFile() === false;
}

/** In characters. Each such piece of a `.gz` is a gzip member of its own, as in the output of pigz and bgzip. */
const PIECE = 1 << 20;

/** A file that is written beside its place and then renamed, so that it is never seen half written. */
export class FileSink implements Sink {
  #pending = "";
  #blank = true;

  private constructor(
    private readonly name: string,
    private readonly handle: FileHandle,
    private readonly move?: { from: string; to: string; replaces: boolean },
  ) {}

  static async open(name: string): Promise<FileSink> {
    try {
      if (await isDevice(name)) return new FileSink(name, await open(name, "a"));
      const existing = await stat(name).catch(() => undefined);
      const to = existing ? await realpath(name) : name;
      const from = join(dirname(to), `.${basename(to)}${draftEnding(process.pid)}`);
      if (drafts.has(from)) throw new Error("it is already being written. Give each output its own name");
      await mkdir(dirname(to), { recursive: true });
      drafts.add(from);
      const handle = await open(from, "w").catch((error) => {
        drafts.delete(from);
        throw error;
      });
      if (existing) await handle.chmod(existing.mode).catch(ignore);
      return new FileSink(name, handle, { from, to, replaces: existing !== undefined });
    } catch (error) {
      throw fileError(error, "write", name);
    }
  }

  async write(text: string): Promise<void> {
    this.#pending += text;
    if (this.#pending.length >= PIECE) await this.#flush();
  }

  async close(): Promise<void> {
    if (this.#pending || this.#blank) await this.#flush();
    // So that a power cut leaves the old content or the new.
    if (this.move?.replaces) await this.#attempt(this.handle.datasync());
    await this.#attempt(this.handle.close());
  }

  async commit(): Promise<void> {
    if (!this.move) return;
    await this.#attempt(rename(this.move.from, this.move.to));
    drafts.delete(this.move.from);
  }

  async discard(): Promise<void> {
    await this.handle.close().catch(ignore);
    if (this.move && drafts.delete(this.move.from)) rmSync(this.move.from, { force: true });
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
