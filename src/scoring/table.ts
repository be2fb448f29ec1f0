import { latex } from "../core/escape-latex.js";
import { printableLine } from "../core/printable.js";

export type TableStyle = "text" | "tsv" | "latex";

/** Cells by the names of their columns. Labels come from the user's files, and stand before the figures. */
export interface Row {
  labels: Record<string, string | undefined>;
  figures: Record<string, string | number | undefined>;
}

/** Rows as a table, with each column that any of them fills. `columns` names those of a table with no rows. */
export function formatTable(rows: Row[], style: TableStyle, columns: Row = { labels: {}, figures: {} }): string {
  const namesOf = (part: keyof Row) => {
    const names = new Set([columns, ...rows].flatMap((row) => Object.keys(row[part])));
    const isUsed = (name: string) => rows.length === 0 || rows.some((row) => row[part][name] !== undefined);
    return [...names].filter(isUsed);
  };
  const [labels, figures] = [namesOf("labels"), namesOf("figures")];
  const spell = { text: printableLine, tsv: inert, latex }[style];
  const figure = (value: string | number = "") => (style === "latex" ? `${value}`.replace(/^-/, "$-$") : `${value}`);
  const heading = [...labels, ...figures].map(spell);
  const body = rows.map((row) => [
    ...labels.map((name) => spell(row.labels[name] ?? "")),
    ...figures.map((name) => figure(row.figures[name])),
  ]);
  if (style === "tsv") return [heading, ...body].map((cells) => `${cells.join("\t")}\n`).join("");
  if (style === "latex") {
    const line = (cells: string[]) => `${cells.join(" & ")} \\\\\n`;
    const layout = "l".repeat(labels.length) + "r".repeat(figures.length);
    return `\\begin{tabular}{${layout}}\n\\hline\n${line(heading)}\\hline\n${body.map(line).join("")}\\hline\n\\end{tabular}\n`;
  }
  const widths = heading.map((name, at) =>
    body.reduce(
      (widest, cells) => Math.max(widest, Math.min(WIDEST, cells[at].length)),
      Math.max(name.length, at < labels.length ? 0 : 6),
    ),
  );
  const pad = (cell: string, at: number) => (at < labels.length ? cell.padEnd(widths[at]) : cell.padStart(widths[at]));
  return [heading, ...body].map((cells) => `${cells.map(pad).join("  ").trimEnd()}\n`).join("");
}

/** A longer cell sticks out, so that it does not widen every row. */
const WIDEST = 80;

/** A spreadsheet would run a cell that looks like a formula, and read on from a quotation mark to the next. */
function inert(text: string): string {
  const cell = printableLine(text).replace(/^(?=\s*[=+\-@])/, "'");
  return cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
}
