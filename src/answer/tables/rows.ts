/** The rows of a spreadsheet, and their text. */
import Papa from "papaparse";

/** Its cells, by the titles of their columns. */
export type Row = Record<string, string | number | undefined>;

/** A line for each row. A cell that a spreadsheet would run as a formula gets an apostrophe before it. */
export function formatRows(rows: Row[string][][], delimiter: string): string {
  const cells = rows.map((row) =>
    row.map((cell) => (typeof cell === "string" ? cell.replace(/[\s\p{Cc}]+/gu, " ").trim() : cell)),
  );
  // A cast takes a line that starts with "#" for a comment.
  const quotes = (cell: unknown, column: number) => column === 0 && String(cell).startsWith("#");
  const text = Papa.unparse(cells, { delimiter, quotes, newline: "\n", escapeFormulae: /^[=+\-@＝＋－＠]/ });
  return text && `${text}\n`;
}
