import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { dirname } from "node:path";
import { cachePath } from "./folders.js";

/** A younger file may change again within a tick of its clock, or may not have reached the disk yet. */
const SETTLED_MS = 60_000;

/** A file's SHA-256, in hexadecimal. A stream's fresh buffers would take twice as long. */
export async function digestOf(file: string): Promise<string> {
  const [hash, buffer, handle] = [createHash("sha256"), new Uint8Array(2 ** 20), await open(file)];
  try {
    for (let count = 1; count > 0; hash.update(buffer.subarray(0, count)))
      count = (await handle.read(buffer)).bytesRead;
  } finally {
    await handle.close();
  }
  return hash.digest("hex");
}

/**
 * The same, noted in the cache. As in git, a file is read again only once its size or its times have changed, and no
 * program can set the time of the last change back.
 */
export async function notedDigestOf(file: string): Promise<string> {
  const { dev, ino, size, mtimeNs, ctimeNs, ctimeMs } = statSync(file, { bigint: true });
  const [note, stamp] = [cachePath("digests", `${dev}-${ino}`), `${size} ${mtimeNs} ${ctimeNs} `];
  const noted = orNothing(() => readFileSync(note, "utf8"));
  if (noted?.startsWith(stamp) && noted.length === stamp.length + 64) return noted.slice(stamp.length);
  const digest = await digestOf(file);
  if (Date.now() - Number(ctimeMs) > SETTLED_MS)
    orNothing(() => {
      mkdirSync(dirname(note), { recursive: true });
      writeFileSync(note, stamp + digest);
    });
  return digest;
}

/** The cache may be absent, or closed to us. */
function orNothing<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
