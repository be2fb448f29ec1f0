import { getDocumentProxy } from "unpdf";
import { type Location, UdcorefError } from "../../core/errors.js";
import { checkLength } from "../sources/read.js";
import { damaged } from "./archive.js";
import { type Extractor, extractedDocument } from "./extracted.js";
import { linesOf, type Pdf } from "./pdf-lines.js";
import { flow, type Line, titleKey } from "./pdf-paragraphs.js";
import { withoutRunningHeads } from "./running-heads.js";

type Outline = { title: string; items: Outline }[];

/** Reads a PDF's text layer, in the order in which the file has it. */
export const readPdf: Extractor = async (bytes, at, warn) => {
  const { pages, outline } = await open(bytes, at, true).catch(async (error) => {
    // Many files have a flaw, such as a missing picture, which costs no word.
    const salvaged = await open(bytes, at, false);
    if (!salvaged.pages.some((lines) => lines.length > 0)) throw error;
    warn("it is damaged in places, so some of its text may be missing. Copy, download or save it again.");
    return salvaged;
  });
  const empty = pages.flatMap((lines, index) => (lines.length > 0 ? [] : index + 1));
  if (empty.length === pages.length)
    throw new UdcorefError(`it is a scan, or blank: it has no text layer. Have an OCR program add one.`, at);
  if (empty.length > 0) {
    const listed = `${empty.slice(0, 10).join(", ")}${empty.length > 10 ? ` and ${empty.length - 10} more` : ""}`;
    warn(`there is no text layer on page ${listed}. If that is a scan, have an OCR program add one.`);
  }
  return extractedDocument(flow(withoutRunningHeads(pages), levelsOf(outline ?? [])), at);
};

async function open(bytes: Uint8Array, at: Location, stopAtErrors: boolean) {
  let pdf: Pdf | undefined;
  try {
    // PDF.js takes the bytes away from whoever gives them.
    pdf = await getDocumentProxy(bytes.slice(), { verbosity: 0, isEvalSupported: false, stopAtErrors });
    const pages: Line[][] = [];
    for (let number = 1, length = 0; number <= pdf.numPages; number++) {
      pages.push(await linesOf(pdf, number));
      length += pages[number - 1].reduce((sum, { text }) => sum + text.length, 0);
      checkLength({ length }, at);
    }
    return { pages, outline: (await pdf.getOutline().catch(() => null)) as Outline | null };
  } catch (error) {
    throw explain(error, at);
  } finally {
    await pdf?.loadingTask.destroy();
  }
}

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
