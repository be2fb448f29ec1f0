import { packagePath, requireHere } from "./folders.js";

/** Read when first asked for, so that a bundle without the package's files still starts. */
export function ownVersion(): string {
  return requireHere(packagePath("package.json")).version;
}
