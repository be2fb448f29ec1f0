import { Command } from "commander";
import { createCatalogue } from "../../blocks/index.js";
import type { Context } from "../pipeline/blocks/block.js";
import { extendContext } from "../pipeline/blocks/context.js";
import { type WorkerOptions, work } from "../pipeline/jobs/worker.js";
import { parseCommand } from "./flags.js";
import { addProcessFlags } from "./pipeline.js";

export async function main(argv: string[], context: Context): Promise<void> {
  const command = new Command("udcoref worker")
    .description('Runs the jobs of every "udcoref --queue" that uses the same Redis server, until it is interrupted.')
    .requiredOption("--queue <url>", "redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS")
    .option("--allow-eval", "allow Eval, which runs any code that someone puts on the queue");
  if (!parseCommand(addProcessFlags(command, "jobs to run at once (default: 1)"), argv, context)) return;
  const { plugin, threads, ...options } = command.opts<WorkerOptions & { plugin?: string[]; threads?: number }>();
  const catalogue = await createCatalogue(plugin);
  await work(options, catalogue, extendContext(context, { threads }));
}
