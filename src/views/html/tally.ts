import { MENTION_KINDS } from "../../answer/naming/entity-names.js";
import { count, escapeHtml } from "../../core/escape-html.js";
import { MEANINGS } from "./legend.js";
import { BANDS, FAULTS, type Mark, typeTag } from "./marks.js";

/** A row or a column: its heading, and the tag that its mentions have. */
type Line = [label: string, tag: string];

/** `bar` is a value from 0 to 100, which is drawn behind the figure. */
export interface Cell {
  html: string;
  bar?: number;
}

/** Its heading, as HTML, and its cells. */
export type Row = [string, ...Cell[]];

const columns = (...tags: string[]) => tags.map((tag): Line => [tag === "head" ? "by head" : tag, tag]);
const KINDS = MENTION_KINDS.map((kind): Line => [kind, kind]);

/** How many marks have which tags, in one document or in all. */
export class Tally {
  readonly #counts = new Map<string, { tags: string[]; marks: number }>();
  readonly #types = new Map<string, string>();

  add(marks: Mark[]): this {
    for (const { tags, gold, mention } of marks) {
      const key = tags.join(" ");
      const entry = this.#counts.get(key) ?? { tags, marks: 0 };
      entry.marks++;
      this.#counts.set(key, entry);
      const { type } = (gold ?? mention).entity;
      if (type) this.#types.set(typeTag(type), type);
    }
    return this;
  }

  count(...wanted: string[]): number {
    let sum = 0;
    for (const { tags, marks } of this.#counts.values()) if (wanted.every((tag) => tags.includes(tag))) sum += marks;
    return sum;
  }

  /** A cell whose figure leads to the mentions that it counts. */
  cell(label: string, tags: string[], article?: string): Cell {
    const marks = this.count(...tags);
    return { html: marks ? finder(count(marks), label, tags, article) : "0" };
  }

  errorTables(): string {
    const distances = BANDS.map(([, label], index): Line => [label, `band:${index}`]);
    const types = [...this.#types]
      .map(([tag, type]): Line => [type, tag])
      .sort(([, a], [, b]) => this.count(b) - this.count(a));
    return [
      this.#table("kinds", "Kind of mention", KINDS, columns("gold", "missed", "head", ...FAULTS.slice(1), "right")),
      this.#table(
        "distances",
        "Distance to antecedent",
        distances,
        columns("gold", "missed", "unlinked", "mislinked", "right"),
      ),
      this.#table("types", "Type of entity", types, columns("gold", ...FAULTS, "right")),
    ].join("");
  }

  /** In each row, the baseline's errors less the next two columns, and with the two after them, are this system's. */
  baselineTables(): string {
    const rows = FAULTS.map(
      (fault): Row => [
        fault,
        this.cell(`${fault} by the baseline`, [`was:${fault}`]),
        this.cell(`${fault} by the baseline, and fixed`, [`was:${fault}`, "fixed"]),
        this.cell(`${fault} by the baseline, and now another error`, [`was:${fault}`, "changed"]),
        this.cell(`${fault}, and another error in the baseline`, [fault, "changed"]),
        this.cell(`${fault}, and new`, [fault, "new"]),
        this.cell(`${fault} by this system`, [fault]),
      ],
    );
    const steps = ["− fixed", "− to another kind", "+ from another kind", "+ new", "= this system"];
    return (
      table(
        "changes",
        ["Against the baseline", "baseline", ...steps.map((step) => step.replace(" ", "\u00a0"))],
        rows,
      ) + this.#table("changed-kinds", "Changes by kind of mention", KINDS, columns("fixed", "new", "both"))
    );
  }

  #table(id: string, title: string, rows: Line[], lines: Line[]): string {
    const body = rows
      .filter(([, row]) => lines.some(([, column]) => this.count(row, column) > 0))
      .map(([label, row]): Row => {
        const cells = lines.map(([name, column]): Cell => {
          if (column !== "right") return this.cell(`${label}: ${name}`, [row, column]);
          const [right, gold] = [this.count(row, "right"), this.count(row, "gold")];
          if (!gold) return { html: "" };
          const bar = (100 * right) / gold;
          const figure = `${bar.toFixed(1)}%`;
          return { html: right ? finder(figure, `${label}: right`, [row, "right"]) : figure, bar };
        });
        return [escapeHtml(label), ...cells];
      });
    return body.length > 0 ? table(id, [title, ...lines.map(([name]) => name)], body) : "";
  }
}

export function finder(content: string, label: string, tags: string[], article?: string): string {
  const within = article ? ` data-in="${article}"` : "";
  return `<button data-find="${escapeHtml(tags.join(" "))}"${within} title="${escapeHtml(label)}">${content}</button>`;
}

function heading(label: string): string {
  const meaning = MEANINGS[label.replace(/^[−+]\s/, "")];
  return `<th${meaning ? ` title="${meaning}"` : ""}>${label}</th>`;
}

/** Each cell bears its column's name too, which a narrow screen shows in place of the row of headings. */
export function table(id: string, headings: string[], rows: Row[]): string {
  const cell = ({ html, bar }: Cell, index: number) =>
    `<td data-label="${headings[index + 1]}"${bar === undefined ? "" : ` class="bar" style="--v:${bar.toFixed(0)}%"`}>${html}</td>`;
  const body = rows.map(([name, ...cells]) => `<tr><th>${name}</th>${cells.map(cell).join("")}</tr>`);
  return `<table id="${id}"><thead><tr>${headings.map(heading).join("")}</tr></thead><tbody>${body.join("\n")}</tbody></table>`;
}
