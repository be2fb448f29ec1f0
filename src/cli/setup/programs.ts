import { spawn } from "node:child_process";
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { UdcorefError } from "../../core/errors.js";
import { writeAtomically } from "../../disk/atomic.js";

interface Options {
  cwd?: string;
  signal?: AbortSignal;
  /** Added to our own. */
  env?: NodeJS.ProcessEnv;
}

export class ProgramFailed extends UdcorefError {
  constructor(
    message: string,
    readonly output: string,
  ) {
    super(message);
  }
}

/** Runs a program quietly, and gives what it printed. If it fails, the error's message holds the gist of that. */
export function runProgram(program: string, args: string[], options: Options): Promise<string> {
  return new Promise((resolve, reject) => {
    // On Windows npm is a batch file, which only a shell starts.
    const viaShell = process.platform === "win32" && program === "npm";
    const child = spawn(viaShell ? [program, ...args].join(" ") : program, viaShell ? [] : args, {
      ...options,
      env: { ...process.env, ...options.env },
      shell: viaShell,
      stdio: ["ignore", "pipe", "pipe"],
    });
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
    child.on("error", (error) =>
      reject(options.signal?.aborted ? error : new UdcorefError(`cannot start ${program}: ${error.message}`)),
    );
    child.on("close", (status, signal) => {
      if (status === 0) return resolve(output);
      const gist = gistOf(output) ?? `it ended with ${signal ?? `status ${status}`}`;
      reject(new ProgramFailed(`${basename(program)} ${args[0]} failed: ${gist}`, output));
    });
  });
}

/** Of a script that crashed, the error without its stack trace. Of anything else, the end. */
function gistOf(output: string): string | undefined {
  if (!output.trim()) return undefined;
  return /^(?:npm \S+ )?\w*Error: (.*)/m.exec(output)?.[1] ?? `\n${output.slice(-1200).trim()}`;
}

/** Installs a package into a folder of its own, without running its scripts. One that is there needs no network. */
export async function installPackage(name: string, version: string, folder: string, signal?: AbortSignal) {
  // npm writes this list last, so an interrupted install has none.
  const installed = await readFile(join(folder, "node_modules/.package-lock.json"), "utf8")
    .then((text) => JSON.parse(text).packages[`node_modules/${name}`].version)
    .catch(() => undefined);
  if (installed === version) return;
  await rm(join(folder, "node_modules"), { recursive: true, force: true });
  await writeManifest(folder, { dependencies: { [name]: version } });
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-global", "--no-update-notifier"];
  await runProgram("npm", ["install", "--prefix", ".", ...flags], { cwd: folder, signal });
}

/**
 * Runs a package's installer as a script of the folder's own, with npm's PATH. `npm rebuild` would skip it in silence
 * under `ignore-scripts`, and from npm 12 on.
 */
export async function runInstaller(name: string, command: string, options: Options & { cwd: string }) {
  const folder = options.cwd;
  const manifest = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  await writeManifest(folder, {
    ...manifest,
    scripts: { installer: `cd ${join("node_modules", name)} && ${command}` },
  });
  await runProgram("npm", ["run", "--prefix", ".", "--no-update-notifier", "installer"], options);
}

function writeManifest(folder: string, content: object): Promise<void> {
  const manifest = JSON.stringify({ private: true, ...content });
  return writeAtomically(join(folder, "package.json"), (file) => writeFile(file, manifest));
}
