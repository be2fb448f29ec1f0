import { existsSync } from "node:fs";
import { join } from "node:path";
import { UdcorefError } from "../core/errors.js";
import { packagePath } from "../core/folders.js";
import type { Reporter } from "../core/reporter.js";
import { MANIFEST } from "./folder.js";

const SHIPPED = ["lite", "base"];

/** The model folder that `model=` names. */
export async function locateModel(name: string, _reporter: Reporter): Promise<string> {
  if (SHIPPED.includes(name.toLowerCase())) return packagePath("models", name.toLowerCase());
  if (existsSync(join(name, MANIFEST))) return name;
  throw new UdcorefError(
    `There is no model "${name}". Give ${SHIPPED.join(" or ")}, a folder that holds a ${MANIFEST}, or a hub id.`,
  );
}
