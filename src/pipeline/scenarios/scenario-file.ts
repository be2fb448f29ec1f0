import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { type Location, UsageError } from "../../core/errors.js";
import { suggest } from "../../core/suggest.js";
import { packageFolder, packagePath } from "../../disk/folders.js";
import { remembered } from "../../disk/remembered.js";
import { completeContext } from "../blocks/context.js";
import { findSources } from "../files/find-sources.js";

/** A scenario that is read but not yet checked. */
export interface ScenarioFile {
  content: unknown;
  /** Where its plug-ins are looked for. */
  folder: string;
  /** Where a part of the content stands, by the keys that lead to it. */
  locate(path: (string | number)[]): Location | undefined;
}

export function shippedScenarios(): string[] {
  const folder = packageFolder() && packagePath("scenarios");
  const files = folder && existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return files.flatMap((file) => /^.*(?=\.yaml$)/.exec(file.replaceAll("\\", "/")) ?? []).sort();
}

/** The file of a shipped scenario, or else the user's. A corpus that happens to be called `train` hides nothing. */
export function findScenario(name: string): string | undefined {
  if (shippedScenarios().includes(name)) return packagePath("scenarios", `${name}.yaml`);
  return statSync(name, { throwIfNoEntry: false })?.isDirectory() === false ? name : undefined;
}

/** Reads a file in YAML, or in JSON, which is a part of YAML. */
export async function readScenario(name: string): Promise<ScenarioFile> {
  const file = findScenario(name);
  if (!file) {
    const remedy = 'Give the path of a YAML or JSON file, or a name that "udcoref run" lists.';
    throw new UsageError(`There is no scenario ${name}. ${suggest(name, shippedScenarios(), remedy)}`);
  }
  const read = async () => {
    const [source] = await findSources(file, {}, completeContext());
    let text = "";
    for await (const lines of source.lines()) for (const line of lines) text += `${line}\n`;
    return (await import("./yaml.js")).parseYaml(text, file);
  };
  // Loading the parser takes a sixth of a short run. A user's own file may hold a password, and stays out of the cache.
  const { content, lines } = await (file === name ? read() : remembered("yaml1", file, read));
  return { content, folder: dirname(file), locate: (path) => ({ file, line: lines.get(path.join("\n")) }) };
}
