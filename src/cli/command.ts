import { inspect } from "node:util";
import { UdcorefError } from "../core/errors.js";
import { silent } from "../core/reporter.js";
import type { Context } from "../pipeline/blocks/block.js";
import { completeContext, extendContext } from "../pipeline/blocks/context.js";
import { errorCode, fileError, messageOf } from "../pipeline/files/failures.js";
import { expectsLanes, withHeadStart } from "./head-start.js";
import { stderrReporter } from "./reporter.js";

interface Terminal {
  /** Left out, the process's own. */
  stdin?: NodeJS.ReadableStream;
  stdout: NodeJS.WritableStream;
  stderr: NodeJS.WritableStream;
  signal?: AbortSignal;
}

type Subcommand = { main(argv: string[], context: Context): Promise<void> };

const SUBCOMMANDS = new Map<string, () => Promise<Subcommand>>([
  ["models", () => import("./models.js")],
  ["demo", () => import("./demo.js")],
  ["score", () => import("./score.js")],
  ["serve", () => import("./serve/command.js")],
  ["setup", () => import("./setup/command.js")],
  ["worker", () => import("./worker.js")],
]);

/** The flags of `udcoref --help` whose value is the next word. */
const TAKES_VALUE = /^(-[a-zA-Z]*[jX]|--(jobs|threads|plugin|queue|retries|extra))$/;

/** Carries out a command line, and gives its exit status. */
export async function execute(argv: string[], { stdin, stdout, stderr, signal }: Terminal): Promise<number> {
  const has = (letter: string, name: string) =>
    argv.some((word) => word === name || new RegExp(`^-[a-zA-Z]*${letter}[a-zA-Z]*$`).test(word));
  const reporter = stderrReporter(stderr);
  const report = (text: string) => void stdout.write(text.replace(/\n?$/, "\n"));
  const context = extendContext(
    completeContext({ stdin, stdout, signal, report }),
    has("q", "--quiet") ? silent : reporter,
  );
  let unwritten: unknown;
  stdout.on("error", (error) => {
    unwritten ??= error;
  });
  stderr.on("error", () => {});
  try {
    await dispatch(argv, context, stderr);
    await new Promise((resolve) => stdout.write("", () => setImmediate(resolve)));
    if (unwritten) throw fileError(unwritten, "write", "<stdout>");
    return 0;
  } catch (error) {
    if (signal?.aborted) return 130;
    if (errorCode(error) === "EPIPE") return 0;
    const known = error instanceof UdcorefError;
    const brief = known ? error.message : `udcoref failed: ${messageOf(error)}\nRun it with --verbose to see where.`;
    reporter.info(hidePasswords(has("v", "--verbose") ? inspect(error) : brief));
    return known ? error.exitCode : 1;
  }
}

async function dispatch(argv: string[], context: Context, stderr: NodeJS.WritableStream): Promise<void> {
  const words = argv.filter((word) => !/^(-[qv]+|--quiet|--verbose)$/.test(word));
  // Flags may stand before a subcommand's name as well as after it.
  let place = 0;
  while (words[place]?.startsWith("-")) place += TAKES_VALUE.test(words[place]) ? 2 : 1;
  const [first] = words.splice(place, 1);
  const subcommand = SUBCOMMANDS.get(first === "help" ? words[place] : first);
  if (subcommand) return (await subcommand()).main(first === "help" ? ["--help"] : words, context);
  const run = async () => (await import("./pipeline.js")).main(argv, context, stderr);
  return expectsLanes(argv) ? withHeadStart(run) : run();
}

/** A message may quote a misplaced word, and that may be the queue's URL. */
export function hidePasswords(text: string): string {
  return text.replace(/(rediss?:\/\/)(?!\[|:PASSWORD@)\S*@/gi, "$1***@");
}
