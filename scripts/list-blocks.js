// Writes the two modules that list the blocks. It needs no build, so that a new block's file is enough.
import { readdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const FOLDER = new URL("../blocks/", import.meta.url);
const NOTE = "// Made by scripts/list-blocks.js from the files in this folder.\n";
const FIRST =
  '// First, since in a bundle it gives our dependencies their `require`.\nimport "../src/disk/folders.js";\n\n';

/** The contents of the generated files, by their paths. */
export function listBlocks() {
  const names = readdirSync(FOLDER)
    .flatMap((file) => /^[A-Z]\w*(?=\.ts$)/.exec(file) ?? [])
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const lines = (line) => names.map((name) => `${line(name)}\n`).join("");
  return {
    "blocks/all.ts": NOTE + FIRST + lines((name) => `export { ${name} } from "./${name}.js";`),
    "blocks/loaders.ts":
      `${NOTE}import type { AnyBlock } from "../src/pipeline/blocks/block.js";\n\n` +
      "/** A block loads when it is first used. Each import is spelt out, so that a bundler can follow it. */\n" +
      "export const loaders: Record<string, () => Promise<AnyBlock>> = {\n" +
      `${lines((name) => `  ${name}: async () => (await import("./${name}.js")).${name},`)}};\n`,
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, content] of Object.entries(listBlocks())) writeFileSync(new URL(`../${path}`, FOLDER), content);
}
