import { getDocumentProxy } from "unpdf";
import { type Location, UdcorefError } from "../../core/errors.js";
import { shift } from "../markup/scripts.js";
import { checkLength } from "../sources/read.js";
import { damaged } from "./archive.js";
import { type Extractor, extractedDocument } from "./extracted.js";
import { flow, type Line, titleKey } from "./pdf-paragraphs.js";
import { withoutRunningHeads } from "./running-heads.js";

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;
type Outline = { title: string; items: Outline }[];

/** Reads a PDF's text layer, in the order in which the file has it. */
export const readPdf: Extractor = async (bytes, at, warn) => {
  let pdf: Pdf | undefined;
  const pages: Line[][] = [];
  let outline: Outline | null;
  try {
    pdf = await getDocumentProxy(bytes, { verbosity: 0, isEvalSupported: false, stopAtErrors: true });
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      pages.push(await linesOf(pdf, number));
      length += pages[number - 1].reduce((sum, { text }) => sum + text.length, 0);
      checkLength({ length }, at);
    }
    outline = await pdf.getOutline().catch(() => null);
  } catch (error) {
    throw explain(error, at);
  } finally {
    await pdf?.loadingTask.destroy();
  }
  const empty = pages.flatMap((lines, index) => (lines.length > 0 ? [] : index + 1));
  if (empty.length === pages.length)
    throw new UdcorefError(`it is a scan, or blank: it has no text layer. Have an OCR program add one.`, at);
  if (empty.length > 0) {
    const listed = `${empty.slice(0, 10).join(", ")}${empty.length > 10 ? ` and ${empty.length - 10} more` : ""}`;
    warn(`there is no text layer on page ${listed}. If that is a scan, have an OCR program add one.`);
  }
  return extractedDocument(flow(withoutRunningHeads(pages), levelsOf(outline ?? [])), at);
};

function explain(error: unknown, at: Location): UdcorefError {
  if (error instanceof UdcorefError) return error;
  if ((error as Error).name !== "PasswordException") return damaged("PDF", at, error);
  return new UdcorefError("it is encrypted. Save a copy without its password.", at);
}

/** The level of each title among the file's bookmarks. */
function levelsOf(outline: Outline, level = 1, levels = new Map<string, number>()): Map<string, number> {
  for (const { title, items } of outline) {
    if (!levels.has(titleKey(title))) levels.set(titleKey(title), level);
    if (level < 6) levelsOf(items, level + 1, levels);
  }
  return levels;
}

async function linesOf(pdf: Pdf, number: number): Promise<Line[]> {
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
    const piece: Line = { text, left, right: left + item.width, y, size, page: number, kind };
    const line = lines.at(-1);
    if (line && continues(line, piece, isEnded)) extend(line, piece);
    else if (text.trim()) lines.push(piece);
    isEnded = item.hasEOL;
  }
  return lines.map((line) => ({ ...line, text: line.text.replace(/\s+/g, " ").trim() }));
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
  }
  const isScript = size < 0.9 * line.size && Math.abs(y - line.y) > 0.1 * line.size && /^[\d+\-−–, ]+$/.test(text);
  const space = left - line.right > 0.15 * line.size && !isScript ? " " : "";
  // A footnote starts with its number, and the line takes its size from what follows.
  const followsMark = y > line.y + 0.1 * size && /^\d{1,3} ?$/.test(line.text) && /\S/.test(text);
  if (followsMark) Object.assign(line, { text: `${shift("sup", line.text)} `, y, size });
  line.text += space + (isScript ? shift(y < line.y ? "sup" : "sub", text) : text);
  if (text.trim()) [line.left, line.right] = [Math.min(line.left, left), Math.max(line.right, right)];
}
