import { readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { deserialize, serialize } from "node:v8";
import { writeAtomically } from "./atomic.js";
import { notedDigestOf } from "./digest.js";
import { cachePath } from "./folders.js";

/**
 * What `make` derives from a file, kept in the cache under that file's digest. It is made anew if it is missing or
 * damaged, and each time where the cache is closed to us.
 * @param kind Names the derivation. Change it when the same file comes to give something else.
 */
export async function remembered<Value>(
  kind: string,
  file: string,
  make: () => Value | Promise<Value>,
): Promise<Value> {
  const kept = cachePath("derived", `${kind}-${await notedDigestOf(file)}`);
  const seal = `${kept}.sha256`;
  try {
    if (readFileSync(seal, "utf8") === (await notedDigestOf(kept))) return deserialize(readFileSync(kept));
  } catch {
    // It is not there yet, or a newer Node has written it.
  }
  const value = await make();
  try {
    await writeAtomically(kept, (temporary) => writeFile(temporary, serialize(value)));
    await writeFile(seal, await notedDigestOf(kept));
  } catch {
    // The next run is then as slow as this one.
  }
  return value;
}
