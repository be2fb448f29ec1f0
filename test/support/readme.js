import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.js";

/** The README's first shell block, and the indented output that stands under it. */
export function firstCommand() {
  const readme = readFileSync(join(root, "README.md"), "utf8");
  const [, line, output] = /^```sh\n(.*)\n```\n\n((?:\n? {4}.*\n)+)/.exec(readme.slice(readme.indexOf("```sh")));
  return { line, output: output.replace(/^ {4}/gm, "") };
}
