import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openSafetensors } from "../../dist/src/runtime/safetensors.js";
import { cli } from "./cli.js";

/** Runs a command line on one thread, and throws its message if it fails. */
export async function succeed(args, options) {
  const result = await cli(["--threads", "1", ...args], options);
  if (result.status) throw new Error(result.stderr);
  return result;
}

/** What a training run has left in a folder. */
export function trained(folder) {
  const read = (name) => readFileSync(join(folder, name), "utf8");
  return {
    manifest: JSON.parse(read("model.json")),
    weights: openSafetensors(join(folder, "model.safetensors")),
    log: read("log.jsonl").trim().split("\n").map((line) => JSON.parse(line)),
    page: read("curves.html"),
  };
}
