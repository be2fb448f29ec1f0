import { readFileSync } from "node:fs";
import { packagePath } from "./folders.js";

let version: string | undefined;

/** Read when first asked for, so that a bundle without the package's files still starts. */
export function ownVersion(): string {
  version ??= JSON.parse(readFileSync(packagePath("package.json"), "utf8")).version as string;
  return version;
}
