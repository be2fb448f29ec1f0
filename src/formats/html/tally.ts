import { MENTION_KINDS, type MentionKind } from "../../text/names.js";
import type { Errors, Outcome } from "./errors.js";
import { count } from "./escape.js";

type Row = Record<Outcome | "gold" | "spurious" | "wrongHead", number>;

/** Each band of distances, in sentences, by its greatest. */
const BANDS: [greatest: number, label: string][] = [
  [0, "same sentence"],
  [1, "1 sentence"],
  [3, "2–3"],
  [10, "4–10"],
  [30, "11–30"],
  [Number.POSITIVE_INFINITY, "over 30"],
];

export const HEADLINES = {
  missed: "missed mentions",
  spurious: "spurious mentions",
  split: "split entities",
  merged: "merged entities",
};

export type Headlines = Record<keyof typeof HEADLINES, number>;

export function headlinesOf({ verdicts, spurious, split, merged }: Errors): Headlines {
  const missed = [...verdicts.values()].filter(({ outcome }) => outcome === "missed").length;
  return { missed, spurious: spurious.size, split: split.length, merged: merged.length };
}

function emptyRow(): Row {
  return { gold: 0, missed: 0, wrongHead: 0, spurious: 0, found: 0, linked: 0, unlinked: 0, mislinked: 0 };
}

/** The errors of a corpus, by kind of mention and by the distance of the link. */
export class Tally {
  readonly #kinds = Object.fromEntries(MENTION_KINDS.map((kind) => [kind, emptyRow()])) as Record<MentionKind, Row>;
  readonly #distances = BANDS.map(emptyRow);

  add({ verdicts, spurious }: Errors): void {
    for (const kind of spurious.values()) this.#kinds[kind].spurious++;
    for (const { outcome, kind, distance, wrongHead } of verdicts.values()) {
      const band = distance === undefined ? [] : this.#distances[BANDS.findIndex(([most]) => distance <= most)];
      for (const row of [this.#kinds[kind], band].flat()) {
        row.gold++;
        row[outcome]++;
        row.wrongHead += Number(wrongHead);
      }
    }
  }

  toHtml(): string {
    const kinds = MENTION_KINDS.map((kind): [string, Row] => [kind, this.#kinds[kind]]);
    const distances = BANDS.map(([, label], index): [string, Row] => [label, this.#distances[index]]);
    return `<div class="tables">${[
      table("kinds", "Kind of mention", kinds, ["gold", "missed", "wrongHead", "spurious", "unlinked", "mislinked"]),
      table("distances", "Distance to antecedent", distances, ["gold", "missed", "unlinked", "mislinked"]),
    ].join("")}</div>`;
  }
}

const COLUMNS: Partial<Record<keyof Row, [label: string, meaning: string]>> = {
  gold: ["gold", "Gold mentions"],
  missed: ["missed", "Gold mentions that no predicted mention stands for"],
  wrongHead: ["by head", "Missed mentions whose words were predicted, but with another head"],
  spurious: ["spurious", "Predicted mentions that stand for no gold mention"],
  unlinked: ["unlinked", "Found, but taken for a new entity"],
  mislinked: ["mislinked", "Found, but put in an entity that holds none of its antecedents"],
};

function table(id: string, title: string, rows: [string, Row][], columns: (keyof Row)[]): string {
  const heads = columns.map((column) => `<th title="${COLUMNS[column]?.[1]}">${COLUMNS[column]?.[0]}</th>`);
  const body = rows
    .filter(([, row]) => row.gold + row.spurious > 0)
    .map(([label, row]) => {
      const wrong = row.missed + row.unlinked + row.mislinked;
      const cells = columns.map((column) => `<td>${count(row[column])}</td>`).join("");
      return `<tr><th>${label}</th>${cells}${row.gold ? bar(100 - (100 * wrong) / row.gold, "%") : "<td></td>"}</tr>`;
    });
  const right = '<th title="Gold mentions that are neither missed, unlinked nor mislinked">right</th>';
  return `<table id="${id}"><thead><tr><th>${title}</th>${heads.join("")}${right}</tr></thead><tbody>${body.join("")}</tbody></table>`;
}

/** A cell that shows a figure from 0 to 100. */
export function bar(value: number, unit = ""): string {
  return `<td class="bar" style="--v:${value.toFixed(0)}%">${value.toFixed(1)}${unit}</td>`;
}
