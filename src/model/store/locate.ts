import { existsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { UdcorefError } from "../../core/errors.js";
import type { Reporter } from "../../core/reporter.js";
import { packagePath } from "../../disk/folders.js";
import { MANIFEST, readManifest, WEIGHTS } from "./folder.js";

export const SHIPPED = ["lite", "base", "large"];
/** What marks a published CorPipe checkpoint. */
const OPTIONS = "options.json";

/** The model folder that `model=` names. It downloads a hub id, and converts a CorPipe checkpoint, once. */
export async function locateModel(name: string, reporter: Reporter): Promise<string> {
  if (SHIPPED.includes(name.toLowerCase())) return packagePath("models", name.toLowerCase());
  if (existsSync(join(name, MANIFEST))) return name;

  const { firstOf, isHubId, openRepository } = await import("./hub/repository.js");
  const onDisk = statSync(name, { throwIfNoEntry: false });
  const [id, revision] = onDisk ? [name] : name.split("@");
  // A mistyped folder must not become a request, so an id needs an owner that is no folder here.
  if (onDisk ? !existsSync(join(name, OPTIONS)) : !isHubId(id) || existsSync(dirname(id))) {
    throw new UdcorefError(
      `There is no model "${name}". Give ${SHIPPED.join(", ")}, a folder that holds a ${MANIFEST} or CorPipe's ${OPTIONS}, or a hub id.`,
    );
  }
  const repository = await openRepository({ id, revision }, [MANIFEST, OPTIONS], reporter);
  if ((await firstOf(repository, [MANIFEST, OPTIONS])) === MANIFEST) {
    const folder = dirname(await repository.file(MANIFEST));
    for (const file of [WEIGHTS, ...Object.keys((await readManifest(folder)).files ?? {})]) await repository.file(file);
    return folder;
  }
  const { convertCheckpoint } = await import("./published/convert.js");
  return convertCheckpoint(repository, reporter);
}
