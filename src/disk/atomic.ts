import { randomBytes } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { UdcorefError } from "../core/errors.js";
import { moveIntoPlace } from "./replace.js";

/** Lets `write` make a file or folder under another name, so that `path` is never seen half written. */
export async function writeAtomically(path: string, write: (temporary: string) => Promise<void>): Promise<void> {
  const temporary = `${path}.${randomBytes(4).toString("hex")}.incomplete`;
  try {
    await mkdir(dirname(path), { recursive: true });
    await write(temporary);
    await moveIntoPlace(temporary, path);
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new UdcorefError(`cannot be written: ${error.message}`, { file: path }, { cause: error });
  } finally {
    await rm(temporary, { recursive: true, force: true }).catch(() => {});
  }
}
