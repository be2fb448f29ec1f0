import { type BigIntStats, statSync } from "node:fs";
import type { Document } from "../../core/document.js";
import type { Source } from "./source.js";

/** What all the names of a file share, be they links, other paths or other letter cases. None for a pipe or a device. */
export function identityOf(stats: BigIntStats | undefined): string | undefined {
  // Some network drives number no files.
  return stats?.isFile() ? `${stats.dev}:${stats.ino || `${stats.size}:${stats.mtimeNs}`}` : undefined;
}

export function identityAt(path: string): string | undefined {
  try {
    return identityOf(statSync(path, { bigint: true }));
  } catch {
    return undefined;
  }
}

/** A second look at a file, which leaves no trace in the run. */
export interface Rereading {
  /** The one that the reader takes it for, such as `conllu` or `markdown`. */
  format(): string | Promise<string>;
  documents(): AsyncIterable<Document>;
  lines(): AsyncIterable<string[]>;
}

/** A source that a reader takes documents from. */
export interface Input extends Rereading {
  readonly identity?: string;
  /** The file that its documents name as theirs. */
  origin: string;
  /** Whether the reader has come to its end. */
  isRead: boolean;
  /** Why some of it will not reach the writers, and the remedy. */
  shortfall?: string;
}

/** The files that a run reads. */
export class Inputs {
  /** In the order in which they are read. */
  readonly ofReaders: Input[] = [];
  readonly #byIdentity = new Map<string, { name: string; inputs: Input[] }>();

  /** Notes a file that the run needs, such as a key or a list of files. */
  protect({ name, identity }: { name: string; identity?: string }): void {
    if (identity && !this.#byIdentity.has(identity)) this.#byIdentity.set(identity, { name, inputs: [] });
  }

  protectFile(name: string): void {
    this.protect({ name, identity: identityAt(name) });
  }

  add(source: Source, rereading: Rereading): Input {
    const input = { ...rereading, identity: source.identity, origin: source.name, isRead: false };
    this.protect(source);
    this.find(source.identity)?.inputs.push(input);
    this.ofReaders.push(input);
    return input;
  }

  /** The name under which a file is read, and each time that a reader takes it. */
  find(identity: string | undefined): { name: string; inputs: Input[] } | undefined {
    return identity === undefined ? undefined : this.#byIdentity.get(identity);
  }
}

/** Blocks that are used as streams share no context, so a writer learns of the reader's files from its documents. */
export const readerInputsOf = new WeakMap<Document, Inputs>();
