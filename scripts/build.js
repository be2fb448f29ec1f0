// Builds dist/, unless it was built from these very sources: `npx udcoref` in a clone runs this before every call.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCES = ["blocks", "scripts", "src", "package.json", "package-lock.json", "tsconfig.json"];
const STAMP = "dist/.sources";

function filesIn(path) {
  if (!existsSync(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}

function digestOf(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(file));
  return hash.digest("hex");
}

/** The list of outputs is part of it, so that a deleted one is made again. */
const stampOf = (digest) => [digest, ...filesIn("dist").filter((file) => file !== join(STAMP))].join("\n");

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const digest = digestOf(SOURCES.flatMap(filesIn));

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stampOf(digest)) {
  // The output of a deleted source must not get into the package.
  rmSync("dist", { recursive: true, force: true });
  const compiler = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  // In this order, since each may take in what those before it have made.
  const steps = ["compile-", "bundle-"].flatMap((kind) =>
    filesIn("scripts").filter((file) => basename(file).startsWith(kind)),
  );
  for (const step of [compiler, ...steps]) {
    const { status } = spawnSync(process.execPath, [step], { stdio: "inherit" });
    if (status !== 0) process.exit(status ?? 1);
  }
  chmodSync("dist/src/cli/main.js", 0o755);
  writeFileSync(STAMP, stampOf(digest));
}
