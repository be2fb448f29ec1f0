import { availableParallelism } from "node:os";
import { Command, Option } from "commander";
import { createCatalogue } from "../../blocks/index.js";
import { UsageError } from "../core/errors.js";
import { ownVersion } from "../disk/version.js";
import type { Context } from "../pipeline/blocks/block.js";
import { extendContext } from "../pipeline/blocks/context.js";
import { Transaction } from "../pipeline/files/transaction.js";
import type { Scale } from "../pipeline/jobs/scale.js";
import { runSteps } from "../pipeline/running/runner.js";
import { type Step, takesStdout } from "../pipeline/running/stage.js";
import { parseCalls, planSteps } from "../pipeline/scenarios/plan.js";
import { optimizeLess } from "./compiler.js";
import { collect, parseCommand, wholeNumber } from "./flags.js";

/** By then the blocks have loaded what they need of Node. */
const STARTED_MS = 100;

const USAGE = `[flags] Block [parameter=value ...] Block ...
       udcoref [flags] run SCENARIO [name=value ...] [Block.parameter=value ...]`;

const EPILOGUE = `
Commands:
  udcoref blocks                 list the blocks
  udcoref models                 list the models, with their styles and languages
  udcoref run                    list the shipped scenarios
  udcoref help NAME              describe a block, a scenario or a command
  udcoref score KEY RESPONSE     score a response, as the CorefUD scorer does
  udcoref serve SCENARIO         start an HTTP server that keeps a model loaded
  udcoref demo FOLDER            write a site that resolves text in the browser
  udcoref setup                  install what training and GPUs need
  udcoref worker --queue URL     take jobs from a queue

Without a reader, CoNLL-U is read from stdin. For example:
  udcoref -s CorefPredict MoveHead < in.conllu > out.conllu
  udcoref -T ReadText files=story.txt Tokenize CorefPredict
  udcoref ReadCoNLLU files=dev.conllu CorefPredict Evaluate`;

interface Flags extends Scale {
  save?: boolean;
  terminal?: boolean;
  html?: boolean;
  color: boolean;
  extra?: string[];
  plugin?: string[];
  threads?: number;
  help?: boolean;
}

/** The flags that the commands which run blocks have in common. */
export function addProcessFlags(command: Command, jobs: string): Command {
  const count = wholeNumber(1, 1024);
  return command
    .option("-q, --quiet", "print no progress, notices or warnings")
    .option("-v, --verbose", "print the stack trace of an error")
    .option("--plugin <name>", "load blocks from a file or an npm package; may be repeated", collect)
    .option("-j, --jobs <n>", `${jobs}; "auto" uses the number of cores`, (text) =>
      text === "auto" ? availableParallelism() : count(text),
    )
    .option("--threads <n>", "the model's threads in each process (default: an equal share of the cores)", count);
}

function createCommand(): Command {
  const command = new Command("udcoref")
    .description("Multilingual coreference resolution as a pipeline of blocks.")
    .usage(USAGE)
    .argument("[words...]")
    .option("-s, --save", "add WriteCoNLLU at the end, which writes CoNLL-U")
    .option("-T, --terminal", "add WriteTerminal at the end, which shows the mentions in brackets")
    .option("-H, --html", "add WriteHTML at the end, which writes a web page")
    .option("-N, --no-color", "turn off the colours of -T")
    .option("-X, --extra <word>", "add a parameter or a block after those writers; may be repeated", collect);
  addProcessFlags(command, "work on the documents in n processes")
    .option("--queue <url>", "send the documents to the workers of a Redis queue")
    .option("--retries <n>", "how many times to retry a document whose job fails (default: 2)", wholeNumber(0, 100))
    .option("--keep-going", "put documents that keep failing into a rejects file, and go on")
    .option("--resume", "reuse the finished work of an interrupted run")
    .addOption(new Option("--gc").hideHelp())
    .version(ownVersion(), "-V, --version", "print the version")
    .helpOption(false)
    .option("-h, --help", "print this help");
  for (const flag of ["A", "C", "M", "P"]) {
    command.addOption(new Option(`-${flag}`).hideHelp()).on(`option:${flag}`, () => {
      throw new UsageError(`Udapy's -${flag} is for drawing trees, which udcoref does not do. Leave it out.`);
    });
  }
  return command;
}

/** The commands that are about blocks: a pipeline, `run`, `blocks` and `help`. */
export async function main(argv: string[], context: Context, stderr: NodeJS.WritableStream): Promise<void> {
  const command = createCommand();
  if (!parseCommand(command, argv, context)) return;
  const flags = command.opts<Flags>();
  const catalogue = await createCatalogue(flags.plugin);
  const [first, topic, ...values] = command.args;
  const appended = appendedWords(flags);
  const print = (text: string) => void context.stdout.write(text);
  const help = () => import("./help.js");

  if (first === "blocks") return print(await (await help()).listBlocks(catalogue));
  if (first === "run" && !topic) return print(await (await help()).listScenarios());
  if (first === "run" && flags.help) return print(await (await help()).describeScenario(topic));
  if (flags.help || first === "help" || !argv.length) {
    const name = first === "help" ? topic : first;
    const general = !name || ["run", "blocks", "help"].includes(name);
    return print(
      general ? `${command.helpInformation()}${EPILOGUE}\n` : await (await help()).describe(name, catalogue),
    );
  }

  const transaction = new Transaction();
  let steps: Step[];
  if (first === "run") {
    const { parseValues, planScenario } = await import("../pipeline/scenarios/scenario.js");
    steps = await planScenario(topic, parseValues(values), catalogue, appended);
    transaction.inputs.protectFile(topic);
  } else if (first || appended.length) {
    steps = await planSteps(parseCalls([...command.args, ...appended]), catalogue);
  } else throw new UsageError('Name a block, or give -s to copy CoNLL-U through. See "udcoref --help".');

  setTimeout(optimizeLess, STARTED_MS).unref();
  const report = takesStdout(steps) ? (text: string) => void stderr.write(text.replace(/\n?$/, "\n")) : undefined;
  await runSteps(steps, catalogue, extendContext(context, { report, transaction, threads: flags.threads }), flags);
}

function appendedWords({ save, terminal, html, color, extra = [] }: Flags): string[] {
  return [
    ...(save ? ["WriteCoNLLU"] : []),
    ...(terminal ? ["WriteTerminal", ...(color ? [] : ["color=never"])] : []),
    ...(html ? ["WriteHTML"] : []),
    ...extra,
  ];
}
