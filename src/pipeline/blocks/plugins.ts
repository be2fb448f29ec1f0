import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { UsageError } from "../../core/errors.js";
import { errorCode, messageOf } from "../files/failures.js";
import type { AnyBlock } from "./definition.js";
import { findFault } from "./definition-schema.validator.js";

/** The blocks that a file or a package exports, alone or in a list. */
export async function loadPlugin(name: string, folder: string): Promise<{ module: string; blocks: AnyBlock[] }> {
  const module = locate(name, folder);
  const exported = await import(module).catch((cause) => {
    const missing = errorCode(cause) === "ERR_MODULE_NOT_FOUND" && module === name;
    const message = missing
      ? `There is no plug-in ${name}. Give the path of a JavaScript file, or install the package.`
      : `The plug-in ${name} cannot be loaded: ${messageOf(cause)}`;
    throw new UsageError(message, undefined, { cause });
  });
  const blocks = [...new Set(Object.values(exported).flat())].filter(looksLikeBlock);
  if (!blocks.length) throw new UsageError(`The plug-in ${name} exports no block. Export what defineBlock returns.`);
  for (const block of blocks) {
    const fault = findFault({ ...block, name: block.name });
    if (!fault) continue;
    const allowed = fault.params.allowedValues ? ` (${fault.params.allowedValues.join(", ")})` : "";
    throw new UsageError(`In the plug-in ${name}, ${block.name}${fault.instancePath} ${fault.message}${allowed}.`);
  }
  return { module, blocks };
}

function locate(name: string, folder: string): string {
  if (name.startsWith("file:")) return name;
  const path = resolve(folder, name);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return pathToFileURL(path).href;
  try {
    return pathToFileURL(createRequire(resolve(folder, "_")).resolve(name)).href;
  } catch {
    // `require` sees neither a package that is only for `import`, nor one installed globally beside udcoref.
    return name;
  }
}

function looksLikeBlock(value: unknown): value is AnyBlock {
  const candidate = Object(value);
  return typeof candidate.name === "string" && ["scope", "process", "read"].some((key) => key in candidate);
}
