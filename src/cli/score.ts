import { Command, Option } from "commander";
import { MATCHES, METRICS, type Metric, withDefaults, ZERO_METHODS } from "../metrics/options.js";
import type { Context } from "../pipeline/block.js";
import { formatReport } from "../scoring/report.js";
import { type ScoreReportOptions, score } from "../scoring/score.js";
import { parseCommand, wholeNumber } from "./flags.js";

interface Flags extends Omit<ScoreReportOptions, "metrics"> {
  metrics: (Metric | "all")[];
  keepSingletons?: boolean;
  exactMatch?: boolean;
  zeroMatchMethod: ScoreReportOptions["zeros"];
  json?: boolean;
}

/** `udcoref score`: the official CorefUD scorer's flags and output, and more. */
export async function main(argv: string[], context: Context): Promise<void> {
  const choice = (flags: string, description: string, choices: readonly string[], fallback: string | string[]) =>
    new Option(flags, description).choices(choices).default(fallback);
  const command = new Command("udcoref score")
    .description("Scores coreference in CoNLL-U, as the official CorefUD scorer does.")
    .argument("<key>", "the gold file (also .gz), or a folder, a zip or a pattern of them")
    .argument("<response>", "the predicted file or files, or - for stdin")
    .addOption(
      choice("-m, --metrics <metrics...>", "what to compute; put -- before the files", ["all", ...METRICS], ["all"]),
    )
    .option("-s, --keep-singletons", "count entities of one mention")
    .addOption(choice("-a, --match <match>", "how mentions are matched", MATCHES, "head"))
    .option("-x, --exact-match", "exact match, whatever --match says")
    .addOption(
      choice("-z, --zero-match-method <method>", "match zeros by position or by DEPS", ZERO_METHODS, "dependent"),
    )
    .option("--correct-zeros", "score renumbered zeros as they were aligned; the official scorer confuses them")
    .option("--per-document", "add each document's own scores")
    .option("--baseline <response>", "test the difference from a second response by a paired bootstrap")
    .option("--samples <n>", "the bootstrap's samples (default: 1000)", wholeNumber(100, 1_000_000))
    .option("--seed <n>", "the bootstrap's seed (default: 1)", wholeNumber(0, 2 ** 31 - 1))
    .option("--encoding <name>", "the encoding of the files (default: utf-8)")
    .option("--lenient", "drop malformed coreference with a warning, instead of refusing the file")
    .option("--json", "print JSON: per cent, unrounded");
  if (!parseCommand(command, argv, context)) return;

  const flags = command.opts<Flags>();
  const options: ScoreReportOptions = {
    ...flags,
    metrics: flags.metrics.includes("all") ? METRICS : (flags.metrics as Metric[]),
    singletons: flags.keepSingletons,
    match: flags.exactMatch ? "exact" : flags.match,
    zeros: flags.zeroMatchMethod,
    signal: context.signal,
    warn: context.warn,
    // Merely touching stdin opens it.
    stdin: [...command.args, flags.baseline].includes("-") ? context.stdin : undefined,
  };
  const report = await score(command.args[0], command.args[1], options);
  context.stdout.write(flags.json ? `${JSON.stringify(report)}\n` : formatReport(report, withDefaults(options)));
}
