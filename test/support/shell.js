import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { bin } from "./cli.js";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** An empty folder outside the checkout, until the test ends. */
export function scratchFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "udcoref-"));
  t.teardown(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a line of bash, and gives `{ status, stdout, stderr }`. A failure anywhere in a pipe counts. */
export function bash(line, options) {
  return new Promise((resolve) => {
    const done = (error, stdout, stderr) =>
      resolve({ status: error ? (error.code ?? error.signal) : 0, stdout, stderr });
    execFile("bash", ["-o", "pipefail", "-c", line], { maxBuffer: 1 << 26, ...options }, done).stdin.end();
  });
}

/** A user's folder, with our examples in it and with udcoref as a command and as a package. */
export function userFolder(t) {
  const cwd = scratchFolder(t);
  const commands = join(cwd, "node_modules", ".bin");
  mkdirSync(commands, { recursive: true });
  symlinkSync(root, join(cwd, "node_modules", "udcoref"));
  writeFileSync(join(commands, "udcoref"), `#!/bin/sh\nexec "${process.execPath}" "${bin}" "$@"\n`, { mode: 0o755 });
  writeFileSync(join(cwd, "package.json"), '{"type": "module"}');
  cpSync(join(root, "examples"), join(cwd, "examples"), { recursive: true });
  const env = { ...process.env, PATH: commands + delimiter + process.env.PATH };
  return { cwd, run: (line) => bash(line, { cwd, env }) };
}
