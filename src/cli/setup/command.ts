import { Argument, Command } from "commander";
import { UdcorefError, UsageError } from "../../core/errors.js";
import { lackOf, type NativePart, NEEDS, PARTS } from "../../disk/native-parts.js";
import { firstLine } from "../../disk/packages.js";
import { hasNvidiaDriver } from "../../disk/platform.js";
import type { Context } from "../../pipeline/blocks/block.js";
import { parseCommand } from "../flags.js";
import { installGpuRuntime, probeGpu } from "./onnx.js";
import { installTensorFlow, probeTraining, tensorFlowStarts } from "./tensorflow.js";

/** `udcoref setup`: installs the native libraries that are too large to depend on, and says what works. */
export async function main(argv: string[], context: Context): Promise<void> {
  const command = new Command("udcoref setup")
    .description("Install what training and GPUs need into udcoref's cache, and say what works.")
    .addArgument(new Argument("[parts...]", "what to install (default: all that suit this machine)").choices(PARTS))
    .option("--libtensorflow <dir>", "for training on Linux or macOS, use the libtensorflow or unpacked wheel in DIR")
    .option("--check", "only report what works, and install nothing");
  if (!parseCommand(command, argv, context)) return;
  const { libtensorflow, check } = command.opts<{ libtensorflow?: string; check?: boolean }>();
  const named = command.args as NativePart[];
  const parts = PARTS.filter((part) => named.length === 0 || named.includes(part));
  if (libtensorflow !== undefined && (check || !parts.includes("training")))
    throw new UsageError(
      '--libtensorflow serves only to install training: "udcoref setup training --libtensorflow DIR".',
    );

  const failed: NativePart[] = [];
  for (const part of parts) {
    const say = (state: string) => context.stdout.write(`${part.padEnd(10)}${state}\n`);
    // The user's own libtensorflow, given now or before, serves where there is none to download.
    const lack = lackOf(part);
    if (lack && !(part === "training" && (libtensorflow || (await tensorFlowStarts(context.signal))))) {
      say(`missing: ${lack}`);
      if (named.includes(part)) failed.push(part);
      continue;
    }
    if (part === "cuda" && !named.includes(part) && !hasNvidiaDriver()) {
      say("missing: no NVIDIA driver was found.");
      continue;
    }
    let installed = Boolean(check);
    try {
      if (!check)
        await (part === "training" ? installTensorFlow(libtensorflow, context) : installGpuRuntime(part, context));
      installed = true;
      say(`ready: ${part === "training" ? await probeTraining(context) : await probeGpu(part, !check, context)}.`);
    } catch (error) {
      context.signal?.throwIfAborted();
      if (error instanceof UsageError) throw error;
      if (!installed) context.warn((error as Error).message);
      say(`missing: ${installed ? firstLine(error) : "its installation failed"}. ${NEEDS[part]}`);
      // A machine without a GPU is no failure, unless one was asked for.
      if (named.includes(part) || !installed || (part === "training" && !check)) failed.push(part);
    }
  }
  if (failed.length > 0) throw new UdcorefError(`Not set up: ${failed.join(", ")}.`);
}
