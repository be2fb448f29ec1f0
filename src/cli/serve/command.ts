import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Command } from "commander";
import { UdcorefError, UsageError } from "../../core/errors.js";
import { CallQueue } from "../../library/call-queue.js";
import type { Context } from "../../pipeline/blocks/block.js";
import { extendContext } from "../../pipeline/blocks/context.js";
import { errorCode, messageOf } from "../../pipeline/files/failures.js";
import { Service } from "../../pipeline/running/service.js";
import { parseValues } from "../../pipeline/scenarios/scenario.js";
import { collect, parseCommand, wholeNumber } from "../flags.js";
import { planService } from "./plan.js";
import { routesOf } from "./routes.js";
import { createResolvingServer, type Limits } from "./server.js";

interface Flags extends Limits {
  host: string;
  port: number;
  plugin?: string[];
  threads?: number;
}

/** `udcoref serve`: answers requests until `context.signal` aborts, and then finishes those that it has taken. */
export async function main(argv: string[], context: Context): Promise<void> {
  const command = new Command("udcoref serve")
    .description("Start an HTTP server that keeps a scenario's model loaded, and resolves the text of each request.")
    .argument("[scenario]", "a file, or the name of a shipped scenario", "text")
    .argument("[name=value...]", "its variables, or Block.parameter=value")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--port <n>", "the port to listen on; 0 picks a free one", wholeNumber(0, 65_535), 8080)
    .option(
      "--max-size <bytes>",
      "the largest body of a request (default: 2 MB of text, or 25 MB of files)",
      wholeNumber(1, 500_000_000),
    )
    .option("--max-queue <n>", "how many requests may wait before more are refused", wholeNumber(1, 100_000), 64)
    .option("--plugin <name>", "load blocks from a file or an npm package; may be repeated", collect)
    .option("--threads <n>", "threads for the model (default: all cores)", wholeNumber(1, 1024));
  if (!parseCommand(command, argv, context)) return;
  const flags = command.opts<Flags>();
  // Node takes an empty address for every address, and an unset shell variable gives one.
  if (!flags.host) throw new UsageError("--host is empty. Give an address, such as 127.0.0.1.");
  const named = command.args.length > 0 && !command.args[0].includes("=");
  const [scenario, ...values] = named ? command.args : ["text", ...command.args];
  const plan = await planService(scenario, parseValues(values), flags.plugin);
  const queue = new CallQueue(await Service.start(plan.steps, extendContext(context, { threads: flags.threads })));
  try {
    const server = createResolvingServer(queue, routesOf(queue, plan), flags, context);
    context.stdout.write(`Listening on ${await listen(server, flags)}\n`);
    if (context.signal?.aborted) server.close();
    else context.signal?.addEventListener("abort", () => server.close(), { once: true });
    await once(server, "close");
  } finally {
    await queue.dispose();
  }
}

async function listen(server: Server, { host, port }: Flags): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const cause = errorCode(error) === "EADDRINUSE" ? "it is in use" : messageOf(error);
    throw new UdcorefError(`Cannot listen on port ${port} of ${host}: ${cause}. Give another --port or --host.`);
  }
  const bound = server.address() as AddressInfo;
  return `http://${bound.family === "IPv6" ? `[${bound.address}]` : bound.address}:${bound.port}/`;
}
