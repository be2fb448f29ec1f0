import type { Document } from "../../core/document.js";
import { latex } from "../../core/escape-latex.js";
import { printableLine } from "../../core/printable.js";
import { compilePattern } from "./pattern.js";
import { type Figure, Stats, type StatsOptions } from "./stats.js";

interface ReportOptions extends StatsOptions {
  style: "human" | "tex" | "tex-table" | "tex-doc";
  per_doc: boolean;
  docname: "newdoc" | "filename";
  docname_len: number;
  highlight_docnames: string | undefined;
  max_rows_per_page: number;
}

const PREAMBLE = String.raw`\documentclass[multi=mypage]{standalone}
\usepackage{booktabs}
\usepackage[table]{xcolor}
\newcommand{\NEW}{\rowcolor{lightgray}}
\begin{document}
`;

/** Prints the statistics of a corpus, or of each of its documents or files. */
export class StatsReport {
  #stats: Stats;
  #name = "";
  /** The heading of the table that is open, and how many rows it has. */
  #table: { heading: string; rows: number } | undefined;
  #begun = false;
  readonly #highlight: RegExp | undefined;

  constructor(
    private readonly options: ReportOptions,
    private readonly print: (text: string) => void,
  ) {
    this.#stats = new Stats(options);
    this.#highlight = options.highlight_docnames
      ? compilePattern("highlight_docnames", options.highlight_docnames)
      : undefined;
  }

  add(document: Document): void {
    const { per_doc, docname } = this.options;
    const name = (docname === "newdoc" ? document.id : undefined) ?? document.source?.file ?? "";
    if (per_doc && this.#stats.size.documents > 0 && (docname === "newdoc" || name !== this.#name)) this.#printRow();
    this.#name = name;
    this.#stats.add(document);
  }

  end(): void {
    if (!this.options.per_doc || this.#stats.size.documents > 0) this.#printRow();
    this.#closeTable();
    if (this.options.style === "tex-doc" && this.#begun) this.print("\\end{document}\n");
  }

  #printRow(): void {
    const { style, per_doc, docname_len } = this.options;
    const figures = this.#stats.figures();
    const { documents } = this.#stats.size;
    this.#stats = new Stats(this.options);
    if (style === "human") {
      const lines = figures.map(
        ({ name, value }) => `${printableLine(name).padStart(15)} = ${value.trim().padStart(10)}\n`,
      );
      this.print((per_doc ? `${printableLine(this.#name).padEnd(docname_len)}\n` : "") + lines.join(""));
      return;
    }
    if (style !== "tex") this.#enterTable(figures);
    let label = style === "tex" ? "" : `${String(documents).padStart(4)} documents &\n`;
    if (per_doc)
      label = `${`${this.#highlight?.test(this.#name) ? "\\NEW " : ""}${latex(this.#name)}`.padEnd(docname_len)}&`;
    this.print(`${label}${figures.map(({ value }) => value).join(" & ")} \\\\\n`);
  }

  /** Opens a table, unless the open one has room and these very columns. */
  #enterTable(figures: Figure[]): void {
    const heading = tableHeading(figures);
    if (this.#table?.heading !== heading || this.#table.rows === this.options.max_rows_per_page) {
      this.#closeTable();
      this.print((this.options.style === "tex-doc" && !this.#begun ? PREAMBLE : "") + heading);
      this.#table = { heading, rows: 0 };
      this.#begun = true;
    }
    this.#table.rows++;
  }

  #closeTable(): void {
    if (this.#table) this.print("\\bottomrule\\end{tabular}\n\\end{mypage}\n");
  }
}

function tableHeading(figures: Figure[]): string {
  const groups = [...new Set(figures.map(({ group }) => group))].map((name) => ({
    name,
    // Columns count from 1, and the first holds the row's name.
    from: figures.findIndex(({ group }) => group === name) + 2,
    to: figures.findLastIndex(({ group }) => group === name) + 2,
  }));
  const short = (name: string) => name.replace(/^(._len_|head_upos=|entit(y|ies)_|mentions_)|_(entity|mention)$/, "");
  return [
    "\\begin{mypage}",
    `\\begin{tabular}{l${"r".repeat(figures.length)}}\\toprule`,
    `${groups.map(({ name, from, to }) => `& \\multicolumn{${to - from + 1}}{c}{${latex(name)}} `).join("")}\\\\`,
    groups.map(({ from, to }) => `\\cmidrule(lr){${from}-${to}}`).join(""),
    `${figures.map(({ name }) => `& ${latex(short(name))} `).join("")}\\\\\\midrule\n`,
  ].join("\n");
}
