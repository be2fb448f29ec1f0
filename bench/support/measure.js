import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { scratch } from "./data.js";

const bin = fileURLToPath(new URL("../../dist/src/cli/main.js", import.meta.url));
const peers = JSON.parse(process.env.UDCOREF_BENCH_PEERS ?? "{}");

/** How often a quick command is run. */
export const RUNS = Number(process.env.UDCOREF_BENCH_RUNS ?? 3);

/** The `name=value` words on the suite's command line. */
export const settings = Object.fromEntries(process.argv.slice(2).map((word) => word.split(/=(.*)/s, 2)));

/** Our command line. */
export function ours(...words) {
  return [process.execPath, bin, ...words];
}

/** The command line of a peer, if `--peer name=command` gave one. */
export function peer(name, ...words) {
  return peers[name] && ["sh", "-c", `${peers[name]} "$@"`, name, ...words];
}

/**
 * Runs a command under GNU time, and gives the run of median duration as
 * `{ seconds, cpuSeconds, megabytes, firstOutput, stdout }`. `megabytes` is the peak of the largest process, and
 * `firstOutput` is in seconds. `input` lists files for stdin. Stdout is thrown away unless `capture` is set.
 */
export async function measure(command, { runs = RUNS, ...options } = {}) {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await measureOnce(command, options));
  return results.sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}

async function measureOnce(command, { input = [], capture = false, env }) {
  const usage = scratch("usage");
  const feeder = input.length > 0 ? spawn("cat", input, { stdio: ["ignore", "pipe", "inherit"] }) : undefined;
  const started = performance.now();
  const elapsed = () => (performance.now() - started) / 1000;
  const child = spawn(process.platform === "darwin" ? "gtime" : "time", ["-o", usage, "-f", "%M %U %S", ...command], {
    stdio: [feeder?.stdout ?? "ignore", capture ? "pipe" : "ignore", "pipe"],
    env: { ...process.env, ...env },
  });
  // The child has its own end of the pipe now, and we must not read from ours.
  feeder?.stdout.destroy();
  let firstOutput;
  let stdout = "";
  child.stdout?.setEncoding("utf8").on("data", (chunk) => {
    firstOutput ??= elapsed();
    stdout += chunk;
  });
  const missing = (cause) =>
    Promise.reject(new Error('The benchmarks need GNU time: install the package "time".', { cause }));
  const [[status], stderr] = await Promise.all([once(child, "close").catch(missing), text(child.stderr)]);
  const seconds = elapsed();
  if (status !== 0) throw new Error(`${command.join(" ")} ended with status ${status}:\n${stderr.slice(-2000)}`);
  const [kibibytes, user, system] = readFileSync(usage, "utf8").split(" ").map(Number);
  return { seconds, cpuSeconds: user + system, megabytes: (kibibytes * 1024) / 1e6, firstOutput, stdout };
}
