/** What the readers of books, office documents, PDF and mail share. */
import type { Document } from "../../core/document.js";
import type { Location } from "../../core/errors.js";
import { mapParts, type Structure } from "../../core/structure.js";
import { parseHtml } from "../markup/html.js";
import { toPlain } from "../markup/offsets.js";
import { parsing, textDocument } from "../sources/read.js";
import { structureOf } from "../structure/places.js";

/** Makes a document of the text that a file holds. */
export type Extractor = (bytes: Uint8Array, at: Location, warn: (message: string) => void) => Promise<Document>;

export interface Extracted {
  text: string;
  structure: Structure;
}

/** What a reader sees of the HTML of a book or an office document, and where in that the elements with ids start. */
export async function extractHtml(
  html: string,
  at: Location,
  css?: string,
): Promise<Extracted & { placeOf(id: string): number }> {
  const { anchors, ...parsed } = await parsing(html, { file: at.file }, () => parseHtml(html, css, "book"));
  const placeOf = (id: string) => toPlain(parsed.markup, [anchors.get(id) ?? 0, html.length])[0];
  return { text: parsed.markup.plain, structure: structureOf(parsed, "plain"), placeOf };
}

export function shifted(structure: Structure, by: number): Structure {
  return mapParts(structure, (parts) => parts.map((part) => ({ ...part, start: part.start + by, end: part.end + by })));
}

/** Where a file marks no headings or chapters, those count that its text shows, such as "Chapter 3". */
export function extractedDocument({ text, structure }: Extracted, at: Location): Document {
  const document = textDocument(text, undefined, at);
  const shown = document.structure as Structure;
  document.structure = {
    ...structure,
    headings: structure.headings.length > 0 ? structure.headings : shown.headings,
    chapters: structure.chapters.length > 0 ? structure.chapters : shown.chapters,
  };
  return document;
}
