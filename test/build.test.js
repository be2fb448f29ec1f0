import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { bash, root, scratchFolder } from "./support/shell.js";

const COMPILER = `const fs = require("node:fs");
fs.appendFileSync("builds", "x");
fs.mkdirSync("dist/src/cli", { recursive: true });
for (const name of fs.readdirSync("src")) fs.writeFileSync("dist/src/cli/" + name.replace(".ts", ".js"), "");
process.exitCode = fs.existsSync("src/wrong.ts") ? 2 : 0;
`;

t.test("the build runs again only after a source or an output has changed, or after it has failed", async (t) => {
  const cwd = scratchFolder(t);
  const at = (path) => join(cwd, path);
  for (const folder of ["src", "scripts", "node_modules/typescript/bin"]) mkdirSync(at(folder), { recursive: true });
  cpSync(join(root, "scripts/build.js"), at("scripts/build.mjs"));
  writeFileSync(at("node_modules/typescript/bin/tsc"), COMPILER);
  writeFileSync(at("src/main.ts"), "");
  const build = async () => {
    const { status } = await bash(`"${process.execPath}" scripts/build.mjs`, { cwd });
    return { status, builds: readFileSync(at("builds")).length };
  };

  for (const _ of [1, 2]) t.strictSame(await build(), { status: 0, builds: 1 });
  appendFileSync(at("src/main.ts"), ";");
  t.strictSame(await build(), { status: 0, builds: 2 });
  rmSync(at("dist/src/cli/main.js"));
  t.strictSame(await build(), { status: 0, builds: 3 });
  writeFileSync(at("src/wrong.ts"), "");
  for (const builds of [4, 5]) t.strictSame(await build(), { status: 2, builds });
  rmSync(at("src/wrong.ts"));
  t.strictSame(await build(), { status: 0, builds: 6 });
  t.notOk(existsSync(at("dist/src/cli/wrong.js")));
});
