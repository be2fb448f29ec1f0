import { createCatalogue } from "../../blocks/index.js";
import { UdcorefError, UsageError } from "../core/errors.js";
import { completeContext } from "../pipeline/context.js";
import { errorCode } from "../pipeline/file-errors.js";
import { resolveOptions } from "../pipeline/parameters.js";
import { runSteps } from "../pipeline/runner.js";

export interface Terminal {
  stdin: NodeJS.ReadableStream;
  stdout: NodeJS.WritableStream;
  stderr: NodeJS.WritableStream;
  signal?: AbortSignal;
}

/** Carries out a command line, and gives its exit status. */
export async function execute(argv: string[], { stdin, stdout, stderr, signal }: Terminal): Promise<number> {
  const say = (message: string) => void stderr.write(`${message}\n`);
  try {
    const flags = argv.filter((word) => word.startsWith("-")).join("");
    const words = argv.filter((word) => !word.startsWith("-"));
    for (const [flag, name] of Object.entries({ s: "WriteCoNLLU", T: "WriteTerminal", H: "WriteHTML" })) {
      if (flags.includes(flag)) words.push(name);
    }
    const calls: { name: string; given: Record<string, string> }[] = [];
    for (const word of words) {
      const [, key, value] = /^([^=]*)=(.*)$/s.exec(word) ?? [];
      if (key === undefined) calls.push({ name: word, given: {} });
      else if (calls.length) calls[calls.length - 1].given[key] = value;
      else throw new UsageError(`${word} must follow a block.`);
    }
    const catalogue = createCatalogue();
    const steps = [];
    for (const { name, given } of calls) {
      const block = await catalogue.get(name);
      steps.push({ block, options: resolveOptions(block, given) });
    }
    if (!steps.some(({ block }) => block.read)) {
      const block = await catalogue.get("ReadCoNLLU");
      steps.unshift({ block, options: resolveOptions(block, {}) });
    }
    const taken = steps.some(({ block, options }) => block.writesStdout?.(options));
    const report = (text: string) => void (taken ? stderr : stdout).write(text.replace(/\n?$/, "\n"));
    await runSteps(steps, completeContext({ stdin, stdout, signal, info: say, warn: say, report }));
    return 0;
  } catch (error) {
    if (errorCode(error) === "EPIPE") return 0;
    if (!(error instanceof UdcorefError)) throw error;
    say(error.message);
    return error.exitCode;
  }
}
