import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = resolve(process.env.UDCOREF_DATA || fileURLToPath(new URL("../../../shared", import.meta.url)));

/** A path in the folder of corpora and cases, such as `corpora/en_gum-dev.conllu.gz`. */
export function shared(path) {
  if (!existsSync(FOLDER)) {
    throw new Error(`There is no data in ${FOLDER}. Set UDCOREF_DATA to the folder that CONTRIBUTING.md describes.`);
  }
  return join(FOLDER, path);
}
