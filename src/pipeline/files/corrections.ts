/** Tells a file that a person has corrected from one that is still as udcoref wrote it. */
import { createHash } from "node:crypto";
import { appendFile, mkdir, readFile, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { UsageError } from "../../core/errors.js";
import { digestOf } from "../../disk/digest.js";
import { cachePath } from "../../disk/folders.js";
import { fileError } from "./failures.js";
import { identityAt } from "./inputs.js";
import type { PendingFile } from "./pending-file.js";

/**
 * Which existing files an output leaves alone. `changed`: those that udcoref wrote and that have changed since.
 * `unknown`: also those that it has no record of, for formats that exist to be corrected.
 */
export type Spared = "changed" | "unknown";

/** What udcoref has written into one folder. It is kept in the cache, so that the folder holds only the user's files. */
interface Ledger {
  file: string;
  /** For each name, every content that it was given. */
  digests: Map<string, Set<string>>;
  added: string[];
}

/** Guards the outputs of one run. */
export class Corrections {
  readonly #ledgers = new Map<string, Ledger>();

  /** Fails if a file would replace corrections. Until it `isWhole`, an unknown file may yet prove equal to it. */
  async check({ name, move }: PendingFile, spared: Spared, isWhole: boolean): Promise<void> {
    if (!move || !identityAt(move.to)) return;
    const written = (await this.#ledgerOf(move.to)).digests.get(entryOf(move.to));
    if (!written && (spared === "changed" || !isWhole)) return;
    const present = await digestOf(move.to).catch((error) => Promise.reject(fileError(error, "read", name)));
    if (written?.has(present) || (isWhole && present === (await digestOf(move.from)))) return;
    const cause = written ? "it has been changed since udcoref wrote it" : "it exists, and may hold corrections";
    throw new UsageError(`${cause}. Write to another place, or give overwrite=1 to replace it.`, { file: name });
  }

  /** Records closed files before they are put in place. A cache that cannot be written costs only the record. */
  async record(files: Iterable<PendingFile>): Promise<void> {
    for (const { move } of files) {
      if (!move) continue;
      const [{ digests, added }, name] = [await this.#ledgerOf(move.to), entryOf(move.to)];
      const digest = await digestOf(move.from);
      if (!digests.get(name)?.has(digest)) added.push(`${digest} ${name}\n`);
    }
    for (const { file, added } of this.#ledgers.values()) {
      if (added.length === 0) continue;
      // Lines are only ever added, so that runs which share a folder need no lock.
      await mkdir(dirname(file), { recursive: true })
        .then(() => appendFile(file, added.splice(0).join("")))
        .catch(() => {});
    }
  }

  async #ledgerOf(path: string): Promise<Ledger> {
    const folder = dirname(path);
    const known = this.#ledgers.get(folder);
    if (known) return known;
    // With its number, a folder that was deleted and made anew usually starts a new ledger.
    const { ino } = await stat(folder, { bigint: true });
    const file = cachePath("written", createHash("sha256").update(`${ino} ${folder}`).digest("hex").slice(0, 32));
    const ledger: Ledger = { file, digests: new Map(), added: [] };
    for (const [, digest, name] of (await readFile(file, "utf8").catch(() => "")).matchAll(/^(\w{64}) (\S+)\n/gm)) {
      ledger.digests.set(name, (ledger.digests.get(name) ?? new Set<string>()).add(digest));
    }
    this.#ledgers.set(folder, ledger);
    return ledger;
  }
}

/** A file's name as one word. */
function entryOf(path: string): string {
  return Buffer.from(basename(path)).toString("base64url");
}
