import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { isNode, LineCounter, parseDocument } from "yaml";
import { type Location, UsageError } from "../../core/errors.js";
import { suggest } from "../../core/suggest.js";
import { packageFolder, packagePath } from "../../disk/folders.js";
import { completeContext } from "../blocks/context.js";
import { messageOf } from "../files/failures.js";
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
    const remedy = suggest(
      name,
      shippedScenarios(),
      'Give the path of a YAML or JSON file, or a name that "udcoref run" lists.',
    );
    throw new UsageError(`There is no scenario ${name}. ${remedy}`);
  }
  const [source] = await findSources(file, {}, completeContext());
  let text = "";
  for await (const lines of source.lines()) for (const line of lines) text += `${line}\n`;
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
  const at = (offset: number) => ({ file, line: lineCounter.linePos(offset).line });
  const [error] = document.errors;
  if (error) {
    const [place] = text.slice(error.pos[0], error.pos[0] + 40).split("\n");
    const hint = text.includes("${") ? " Between braces or brackets, a value with ${ needs quotes." : "";
    throw new UsageError(`this is not valid YAML or JSON: ${error.message}, at "${place}".${hint}`, at(error.pos[0]));
  }
  let content: unknown;
  try {
    content = document.toJS();
  } catch (cause) {
    throw new UsageError(`this is not valid YAML: ${messageOf(cause)}. Put a value that begins with * in quotes.`, {
      file,
    });
  }
  return {
    content,
    folder: dirname(file),
    locate(path) {
      const node = document.getIn(path, true);
      return isNode(node) && node.range ? at(node.range[0]) : { file };
    },
  };
}
