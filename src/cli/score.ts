import { Command, InvalidArgumentError, Option } from "commander";
import type { Context } from "../pipeline/blocks/block.js";
import { MATCHES, METRICS, type Metric, withDefaults, ZERO_METHODS } from "../scoring/metrics/options.js";
import { formatReports } from "../scoring/report.js";
import { percent } from "../scoring/rows.js";
import { type ScoreReportOptions, scoreSystems } from "../scoring/score.js";
import { formatTable, type TableStyle } from "../scoring/table.js";
import { optimizeLess } from "./compiler.js";
import { parseCommand, wholeNumber } from "./flags.js";

interface Flags extends Omit<ScoreReportOptions, "metrics" | "baseline"> {
  baseline?: string;
  metrics: (Metric | "all")[];
  keepSingletons?: boolean;
  exactMatch?: boolean;
  zeroMatchMethod: ScoreReportOptions["zeros"];
  json?: boolean;
  tsv?: boolean;
  latex?: boolean;
  errors?: boolean;
  byType?: boolean;
}

const ALL = ["all"];
const CHOICES = [...ALL, ...METRICS];
const SCORES_ONLY = ["baseline", "perDocument"];

/** `udcoref score`: the official CorefUD scorer's flags and output, and more. */
export async function main(argv: string[], context: Context): Promise<void> {
  const choice = (flags: string, description: string, choices: readonly string[], fallback: string | string[]) =>
    new Option(flags, description).choices(choices).default(fallback);
  const command = new Command("udcoref score")
    .description("Scores coreference, as the official CorefUD scorer does.")
    .argument("<key>", "the gold file (also .gz), or a folder, a zip or a pattern of them")
    .argument("<response...>", "each system's output, named like the key, or - for stdin; it may be in any format")
    .addOption(
      choice(
        "-m, --metrics <metrics...>",
        "the metrics to compute; put -- between them and the files",
        CHOICES,
        ALL,
      ).argParser(addMetric),
    )
    .option("-s, --keep-singletons", "also score entities that are mentioned only once")
    .addOption(
      new Option(
        "-a, --match <match>",
        "how mentions are matched (default: head, or exact in formats without heads)",
      ).choices(MATCHES),
    )
    .option("-x, --exact-match", "use exact match, whatever --match says")
    .addOption(
      choice("-z, --zero-match-method <method>", "match zeros by position or by DEPS", ZERO_METHODS, "dependent"),
    )
    .option("--correct-zeros", "score renumbered zeros as they were aligned; the official scorer confuses them")
    .option("--per-document", "add each document's own scores")
    .option("--baseline <response>", "compare each system with this response, by a paired bootstrap test")
    .option("--samples <n>", "the number of bootstrap samples (default: 1000)", wholeNumber(100, 1_000_000))
    .option("--seed <n>", "the bootstrap's seed (default: 1)", wholeNumber(0, 2 ** 31 - 1))
    .option("--encoding <name>", "the encoding of the files (default: utf-8)")
    .option("--lenient", "drop malformed coreference with a warning, instead of refusing the file")
    .option("--clusters <key>", "where a response in JSON Lines has its clusters, such as predicted_clusters")
    .addOption(new Option("--errors", "print a row for each error, instead of the scores").conflicts(SCORES_ONLY))
    .addOption(new Option("--by-type", "count the errors for each type of entity").conflicts(SCORES_ONLY))
    .addOption(new Option("--tsv", "print one tab-separated table").conflicts(["latex", "json"]))
    .addOption(new Option("--latex", "print one LaTeX table").conflicts("json"))
    .option("--json", "print JSON, with unrounded percentages");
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
  const [key, ...responses] = command.args;
  const style = flags.tsv ? "tsv" : flags.latex ? "latex" : "text";
  const print = flags.errors || flags.byType ? printErrors : printScores;
  optimizeLess();
  context.stdout.write(await print({ key, responses, options, flags, style }));
}

/** The list takes every word up to the next flag, as the official scorer's does. */
function addMetric(name: string, earlier: string[]): string[] {
  if (CHOICES.includes(name)) return earlier === ALL ? [name] : [...earlier, name];
  throw new InvalidArgumentError(
    `The metrics are ${CHOICES.join(", ")}. If it is a file, put -- between the metrics and the files.`,
  );
}

interface Printing {
  key: string;
  responses: string[];
  options: ScoreReportOptions;
  flags: Flags;
  style: TableStyle;
}

async function printScores({ key, responses, options, flags, style }: Printing): Promise<string> {
  const reports = await scoreSystems(key, responses, options);
  const systems = reports.map((report, at) => ({ name: responses[at], report }));
  if (flags.json) {
    const named = systems.map(({ name, report }) => ({ system: name, ...report }));
    return `${JSON.stringify(reports.length > 1 ? named : reports[0])}\n`;
  }
  const baseline = reports[0].baseline && { name: flags.baseline as string, report: reports[0].baseline };
  return formatReports(systems, baseline, withDefaults(options), style);
}

async function printErrors({ key, responses, options, flags, style }: Printing): Promise<string> {
  const { ERROR_COLUMNS, findErrors } = await import("../scoring/errors.js");
  const { errors, types } = await findErrors(key, responses, options);
  if (flags.json) return `${JSON.stringify(flags.byType ? types : errors)}\n`;
  // For the eye, a column with one value throughout is left out.
  const [hasCorpora, hasSystems] = [new Set(types.map(({ corpus }) => corpus)).size > 1, responses.length > 1];
  const origin = ({ corpus, system }: { corpus: string; system: string }) => ({
    corpus: style === "tsv" || hasCorpora ? corpus : undefined,
    system: style === "tsv" || hasSystems ? system : undefined,
  });
  if (!flags.byType) {
    const rows = errors.map((row) => ({ labels: { ...row, ...origin(row) }, figures: {} }));
    return formatTable(rows, style, { labels: ERROR_COLUMNS, figures: {} });
  }
  const rows = types.map(({ corpus, system, type, right, ...counts }) => ({
    labels: { ...origin({ corpus, system }), type: type || "(none)" },
    figures: { ...counts, right: counts.mentions > 0 ? percent(right) : "" },
  }));
  return formatTable(rows, style);
}
