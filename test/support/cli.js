import { spawn } from "node:child_process";
import { Readable, Writable } from "node:stream";
import { fileURLToPath } from "node:url";
import { execute } from "../../dist/src/cli/command.js";

export const bin = fileURLToPath(new URL("../../dist/src/cli/main.js", import.meta.url));

/**
 * Runs a command line in this process, which is quick. `args` is a list, or a string to split at spaces.
 * Gives `{ status, stdout, stderr }`.
 */
export async function cli(args, { input = "", signal } = {}) {
  const [stdout, stderr] = [collector(), collector()];
  const status = await execute(words(args), { stdin: Readable.from([Buffer.from(input)]), stdout, stderr, signal });
  return { status, stdout: stdout.text(), stderr: messages(stderr) };
}

/**
 * Runs a command line in a process of its own, with `spawn`'s options, such as `cwd` and `env`. The promise gives
 * `{ status, signal, stdout, stderr }`, and has the process as `child`. With `input: null`, stdin stays open.
 */
export function spawnCli(args, { input = "", ...options } = {}) {
  const child = spawn(process.execPath, [bin, ...words(args)], options);
  const [stdout, stderr] = [child.stdout.pipe(collector()), child.stderr.pipe(collector())];
  child.stdin.on("error", () => {});
  if (input !== null) child.stdin.end(input);
  const result = new Promise((resolve, reject) => {
    child.on("error", reject);
    child.on("close", (status, signal) => resolve({ status, signal, stdout: stdout.text(), stderr: messages(stderr) }));
  });
  return Object.assign(result, { child });
}

/** A stream that keeps what it is given, for `text()` to return. */
export function collector() {
  const chunks = [];
  const stream = new Writable({
    write(chunk, _, done) {
      chunks.push(chunk);
      done();
    },
  });
  return Object.assign(stream, { text: () => Buffer.concat(chunks).toString() });
}

function words(args) {
  return typeof args === "string" ? args.split(" ").filter(Boolean) : args;
}

/** Without the lines of progress, which come only when the machine is slow. */
function messages(stderr) {
  return stderr.text().replace(/^Documents: .*words\/s.*\n/gm, "");
}
