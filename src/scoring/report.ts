import { fixed } from "../core/decimal.js";
import type { Significance } from "../metrics/bootstrap.js";
import type { Scores } from "../metrics/counts.js";
import type { Settings } from "../metrics/options.js";
import type { CorpusScores, ScoreReport } from "./summary.js";

/** A report as text. For one corpus it starts with the official scorer's bytes, which scripts read by pattern. */
export function formatReport(report: ScoreReport, settings: Settings): string {
  const parts = [preamble(settings), report.corpora ? corpusTable(report, settings) : metricLines(report, settings)];
  const corpora = report.corpora ? Object.entries(report.corpora) : [[undefined, report] as const];
  for (const [name, { documents }] of corpora) {
    if (!documents) continue;
    const rows = documents.map((scores, index): Row => [scores.id ?? `#${index + 1}`, scores]);
    parts.push(table(name === undefined ? "document" : `document of ${name}`, rows, settings));
  }
  if (report.significance) parts.push(significanceLines(report.significance));
  return parts.join("\n");
}

/** Each corpus in the official layout, then the table of them all. */
export function formatEachCorpus(report: ScoreReport, settings: Settings): string {
  const each = Object.entries(report.corpora ?? {});
  const reports = each.map(([name, scores]) => `== ${name} ==\n${formatReport(scores, settings)}`);
  return [...reports, corpusTable(report, settings)].join("\n");
}

function preamble({ match, singletons, zeros, metrics }: Settings): string {
  const what = `coreferential mentions${singletons ? ", singletons" : ""}, zeros (using ${zeros} match method)`;
  const subject = metrics.every((metric) => metric === "mor") ? "" : what;
  return (
    `The scorer is evaluating ${subject} using ${match === "partial" ? "partial-corefud" : match} match evaluation setting.\n` +
    `The following metrics will be evaluated: ${metrics.join(", ")}\n`
  );
}

function metricLines(scores: Scores, { metrics }: Settings): string {
  let text = "";
  for (const metric of metrics) {
    const { recall = 0, precision = 0, f1 = 0 } = scores[metric] ?? {};
    text += `${metric}\nRecall: ${percent(recall)}  Precision: ${percent(precision)}  F1: ${percent(f1)}\n`;
  }
  return scores.conll === undefined ? text : `${text}CoNLL score: ${percent(scores.conll)}\n`;
}

function corpusTable({ corpora = {}, macro = {}, micro = {} }: ScoreReport, settings: Settings): string {
  const rows: Row[] = [...Object.entries(corpora), ["macro average", macro], ["micro average", micro]];
  const legend =
    "\nThe last four columns are the leaderboard's CoNLL scores: three matches, and head match with singletons.\n";
  return table("corpus", rows, settings) + (macro.variants ? legend : "");
}

type Row = [name: string, scores: CorpusScores];

/** The F1 of each metric, the CoNLL score, and its variants. */
function table(heading: string, rows: Row[], { metrics }: Settings): string {
  const columns = (scores: CorpusScores): [string, number][] => [
    ...metrics.map((metric): [string, number] => [metric, scores[metric]?.f1 ?? 0]),
    ...Object.entries({ ...(scores.conll === undefined ? {} : { CoNLL: scores.conll }), ...scores.variants }),
  ];
  const names = columns(rows[0][1]).map(([name]) => name);
  const width = rows.reduce((widest, [name]) => Math.max(widest, name.length), heading.length);
  const line = (name: string, cells: string[]) =>
    `${[name.padEnd(width), ...cells.map((cell, at) => cell.padStart(Math.max(6, names[at].length)))].join("  ")}\n`;
  const body = rows.map(([name, scores]) =>
    line(
      name,
      columns(scores).map(([, value]) => percent(value)),
    ),
  );
  return line(heading, names) + body.join("");
}

function significanceLines({ baseline, difference, interval, p, samples }: Significance): string {
  const signed = (value: number) => `${value < 0 ? "-" : "+"}${percent(Math.abs(value))}`;
  return (
    `Paired bootstrap over documents, ${samples} samples\n` +
    `Baseline: ${percent(baseline)}  Difference: ${signed(difference)}  ` +
    `95% interval: ${interval.map(signed).join(" to ")}  p: ${Number(p.toPrecision(2))}\n`
  );
}

function percent(value: number): string {
  return fixed(value, 2);
}
