import { MENTION_KINDS } from "../../answer/naming/entity-names.js";
import { count, escapeHtml } from "../../core/escape-html.js";
import { MEANINGS } from "./legend.js";
import { BANDS, FAULTS, type Mark, typeTag } from "./marks.js";

/** A row or a column: its heading, and the tag that its mentions have. */
type Line = [label: string, tag: string];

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
  cell(label: string, tags: string[], article?: string): string {
    const marks = this.count(...tags);
    return `<td>${marks ? finder(count(marks), label, tags, article) : 0}</td>`;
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

  baselineTables(): string {
    const rows = FAULTS.map((fault) => {
      const cells = [
        this.cell(`${fault} by the baseline`, [`was:${fault}`]),
        this.cell(fault, [fault]),
        this.cell(`${fault} by the baseline, and fixed`, [`was:${fault}`, "fixed"]),
        this.cell(`${fault}, and new`, [fault, "new"]),
      ];
      return `<tr><th>${fault}</th>${cells.join("")}</tr>`;
    });
    return (
      table("changes", ["Against the baseline", "baseline", "this system", "fixed", "new"].map(heading), rows) +
      this.#table("changed-kinds", "Changes by kind of mention", KINDS, columns("fixed", "new", "both"))
    );
  }

  #table(id: string, title: string, rows: Line[], lines: Line[]): string {
    const body = rows
      .filter(([, row]) => lines.some(([, column]) => this.count(row, column) > 0))
      .map(([label, row]) => {
        const cells = lines.map(([name, column]) => {
          if (column !== "right") return this.cell(`${label}: ${name}`, [row, column]);
          const [right, gold] = [this.count(row, "right"), this.count(row, "gold")];
          if (!gold) return "<td></td>";
          const figure = `${((100 * right) / gold).toFixed(1)}%`;
          return bar((100 * right) / gold, right ? finder(figure, `${label}: right`, [row, "right"]) : figure);
        });
        return `<tr><th>${escapeHtml(label)}</th>${cells.join("")}</tr>`;
      });
    return body.length > 0 ? table(id, [title, ...lines.map(([name]) => name)].map(heading), body) : "";
  }
}

export function finder(content: string, label: string, tags: string[], article?: string): string {
  const within = article ? ` data-in="${article}"` : "";
  return `<button data-find="${escapeHtml(tags.join(" "))}"${within} title="${escapeHtml(label)}">${content}</button>`;
}

export function heading(label: string): string {
  return `<th${MEANINGS[label] ? ` title="${MEANINGS[label]}"` : ""}>${label}</th>`;
}

export function table(id: string, headings: string[], rows: string[]): string {
  return `<table id="${id}"><thead><tr>${headings.join("")}</tr></thead><tbody>${rows.join("\n")}</tbody></table>`;
}

/** A cell that shows a value from 0 to 100. */
export function bar(value: number, content: string): string {
  return `<td class="bar" style="--v:${value.toFixed(0)}%">${content}</td>`;
}
