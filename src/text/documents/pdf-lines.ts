/** Joins the pieces of text that PDF.js finds on a page into lines. */
import type { getDocumentProxy } from "unpdf";
import { shift } from "../markup/scripts.js";
import type { Line } from "./pdf-paragraphs.js";

export type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** So many lines on either side show where a column ends. */
const NEARBY = 3;
/** In points. LaTeX sets a page's number almost so far from the edge of A4. */
const WIDEST_MARGIN = 144;

export async function linesOf(pdf: Pdf, number: number): Promise<Line[]> {
  const page = await pdf.getPage(number);
  const { items, styles } = await page.getTextContent();
  const viewport = page.getViewport({ scale: 1 });
  page.cleanup();
  const lines: Line[] = [];
  let isEnded = true;
  for (const item of items) {
    if (!("str" in item)) continue;
    const text = item.str.replace(/\p{Cc}/gu, " ");
    const [left, y] = viewport.convertToViewportPoint(item.transform[4], item.transform[5]);
    const size = Math.hypot(item.transform[2], item.transform[3]);
    const kind = styles[item.fontName]?.fontFamily === "monospace" ? "code" : undefined;
    const isInMargin = Math.min(y, viewport.height - y) < Math.min(WIDEST_MARGIN, viewport.height / 4);
    const piece: Line = { isInMargin, text, left, right: left + item.width, y, size, page: number, kind };
    const line = lines.at(-1);
    if (line && continues(line, piece, isEnded)) extend(line, piece);
    else if (text.trim()) lines.push(piece);
    isEnded = item.hasEOL;
  }
  for (const line of lines) line.text = line.text.replace(/\s+/g, " ").trim();
  return lines.map((line, at) =>
    isJustified(line, lines.slice(Math.max(at - NEARBY, 0), at + NEARBY + 1))
      ? { ...line, text: line.text.replaceAll(" | ", " "), kind: undefined }
      : line,
  );
}

/** A few long words that are spread over a column look like a table's row. Their gaps are equal, and end where prose does. */
function isJustified({ kind, text, gaps = [], right, size }: Line, around: Line[]): boolean {
  if (kind !== "row" || !text.split(" | ").every((cell) => /\p{L}/u.test(cell) && !cell.includes(" "))) return false;
  const isSame = (one: number, other: number) => Math.abs(one - other) < 0.2 * size;
  return gaps.every((gap) => isSame(gap, gaps[0])) && around.some((other) => !other.kind && isSame(other.right, right));
}

/** @param isEnded Whether PDF.js has ended the line, which it does at a superscript too. */
function continues(line: Line, { y, size, left }: Line, isEnded: boolean): boolean {
  const [rise, height] = [Math.abs(y - line.y), Math.max(size, line.size)];
  return isEnded ? rise < 0.6 * height && Math.abs(left - line.right) < size : rise < height;
}

/** In sizes of the type, the gap that parts two cells of a table. */
const CELL_GAP = 2;

function extend(line: Line, { text, y, size, left, right, kind }: Line): void {
  if (text.trim() && line.kind === "code" && kind !== "code") line.kind = undefined;
  if (text.trim() && line.kind !== "code" && left - line.right > CELL_GAP * line.size && /\p{L}/u.test(line.text)) {
    line.text += " | ";
    line.kind = "row";
    line.gaps = [...(line.gaps ?? []), left - line.right];
  }
  const isScript = size < 0.9 * line.size && Math.abs(y - line.y) > 0.1 * line.size && /^[\d+\-−–, ]+$/.test(text);
  const space = left - line.right > 0.15 * line.size && !isScript ? " " : "";
  // A line may start with a bullet, an initial or a footnote's number, and takes its size from what follows.
  if (text.trim() && !isScript && !/\p{L}{2}/u.test(line.text)) {
    if (y > line.y + 0.1 * size && /^\d+ ?$/.test(line.text)) line.text = `${shift("sup", line.text)} `;
    [line.y, line.size] = [y, size];
  }
  line.text += space + (isScript ? shift(y < line.y ? "sup" : "sub", text) : text);
  if (text.trim()) [line.left, line.right] = [Math.min(line.left, left), Math.max(line.right, right)];
}
