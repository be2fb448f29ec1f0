import { type Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { UsageError } from "../core/errors.js";
import type { Context } from "../pipeline/blocks/block.js";

/**
 * Parses a command's words without printing or exiting: a wrong call throws a `UsageError`.
 * Gives false if the words only asked for help or the version, which is then on `stdout`.
 */
export function parseCommand(command: Command, argv: string[], { stdout }: Pick<Context, "stdout">): boolean {
  // It is a limit, which a command that runs no model keeps anyway.
  if (!command.options.some(({ long }) => long === "--threads"))
    command.addOption(new Option("--threads <n>").argParser(wholeNumber(1, 1024)).hideHelp());
  command.exitOverride().configureOutput({ writeOut: (text) => stdout.write(text), writeErr() {} });
  try {
    command.parse(argv, { from: "user" });
    return true;
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode === 0) return false;
    const cause = error.message
      .replace(/^error: (.)/, (_, first) => first.toUpperCase())
      .replace(/\n\((.*)\)$/, ". $1");
    throw new UsageError(`${cause.replace(/(?<![.?])$/, ".")} See "${command.name()} --help".`);
  }
}

/** A parser for a flag's value. */
export function wholeNumber(minimum: number, maximum: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= minimum && Number(text) <= maximum) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${minimum} to ${maximum}.`);
  };
}

/** A parser for a flag that may be repeated. */
export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
