import { printableLine } from "../core/printable.js";
import type { Significance } from "./metrics/bootstrap.js";
import type { Scores } from "./metrics/counts.js";
import type { ScoreSettings } from "./metrics/options.js";
import { documentRows, percent, type System, scoreRows, signed } from "./rows.js";
import type { ScoreReport } from "./summary.js";
import { formatTable, type Row, type TableStyle } from "./table.js";

/** As text, one system's report on one corpus starts with the official scorer's bytes, which scripts read by pattern. */
export function formatReports(
  systems: System[],
  baseline: System | undefined,
  settings: ScoreSettings,
  style: TableStyle = "text",
): string {
  const all = baseline ? [...systems, baseline] : systems;
  const [scores, documents] = [scoreRows(all, settings), documentRows(all, settings)];
  if (style !== "text") return formatTable([...scores, ...documents.flat()], style);
  const [{ report }] = systems;
  const parts = [preamble({ ...settings, match: report.match ?? settings.match })];
  if (systems.length === 1 && !report.corpora) parts.push(metricLines(report, settings));
  if (all.length > 1 || report.corpora) parts.push(formatTable(scores, style) + legend(report, baseline));
  for (const rows of documents) parts.push(documentTable(rows));
  if (systems.length === 1 && report.significance) parts.push(significanceLines(report.significance));
  return parts.join("\n");
}

export function formatReport(report: ScoreReport, settings: ScoreSettings): string {
  return formatReports([{ name: "", report }], undefined, settings);
}

/** Each corpus in the official layout, then the table of them all. */
export function formatEachCorpus(report: ScoreReport, settings: ScoreSettings): string {
  const each = Object.entries(report.corpora ?? {});
  const reports = each.map(([name, scores]) => `== ${printableLine(name)} ==\n${formatReport(scores, settings)}`);
  return [...reports, formatTable(scoreRows([{ name: "", report }], settings), "text")].join("\n");
}

function preamble({ match, singletons, zeros, metrics }: ScoreSettings): string {
  const what = `coreferential mentions${singletons ? ", singletons" : ""}, zeros (using ${zeros} match method)`;
  const subject = metrics.every((metric) => metric === "mor") ? "" : what;
  return (
    `The scorer is evaluating ${subject} using ${match === "partial" ? "partial-corefud" : match} match evaluation setting.\n` +
    `The following metrics will be evaluated: ${metrics.join(", ")}\n`
  );
}

function metricLines(scores: Scores, { metrics }: ScoreSettings): string {
  let text = "";
  for (const metric of metrics) {
    const { recall = 0, precision = 0, f1 = 0 } = scores[metric] ?? {};
    text += `${metric}\nRecall: ${percent(recall)}  Precision: ${percent(precision)}  F1: ${percent(f1)}\n`;
  }
  return scores.conll === undefined ? text : `${text}CoNLL score: ${percent(scores.conll)}\n`;
}

function legend({ variants, corpora = {} }: ScoreReport, baseline: System | undefined): string {
  const which = baseline ? "The four columns after CoNLL" : "The last four columns";
  const exact = Object.keys(corpora).filter((name) => corpora[name].match);
  const lines = [
    exact.length ? `Matched exactly, for want of heads: ${printableLine(exact.join(", "))}.\n` : "",
    variants ? `${which} are the leaderboard's CoNLL scores: three matches, and head match with singletons.\n` : "",
    baseline
      ? `The difference is in CoNLL score, from ${printableLine(baseline.name)}; low and high bound its 95% interval.\n`
      : "",
  ].join("");
  return lines && `\n${lines}`;
}

function documentTable(rows: Row[]): string {
  const heading = rows[0].labels.corpus === undefined ? "document" : `document of ${rows[0].labels.corpus}`;
  const relabel = ({ labels, figures }: Row) => ({
    labels: { [heading]: labels.document, system: labels.system },
    figures,
  });
  return formatTable(rows.map(relabel), "text");
}

function significanceLines({ baseline, difference, interval, p, samples }: Significance): string {
  return (
    `Paired bootstrap over documents, ${samples} samples\n` +
    `Baseline: ${percent(baseline)}  Difference: ${signed(difference)}  ` +
    `95% interval: ${interval.map(signed).join(" to ")}  p: ${Number(p.toPrecision(2))}\n`
  );
}
