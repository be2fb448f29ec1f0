/** Reads a source in any format of raw text. */
import type { Document } from "../../core/document.js";
import { type Extractors, readWith, type SourceOptions, type Stream, streamWith } from "./streaming.js";

export type { SourceOptions };

/** Their libraries load on first use. The browser's library goes without them, since they would triple a page's script. */
export const EXTRACTORS: Extractors = {
  epub: async () => (await import("../documents/epub.js")).readEpub,
  docx: async () => (await import("../documents/docx.js")).readDocx,
  pdf: async () => (await import("../documents/pdf.js")).readPdf,
  eml: async () => (await import("../documents/mail.js")).readMail,
};

export function readSource(content: string | Uint8Array, options?: SourceOptions): Promise<Document[]> {
  return readWith(EXTRACTORS, content, options);
}

export function streamSource(source: Stream, options: SourceOptions): AsyncIterable<Document> {
  return streamWith(EXTRACTORS, source, options);
}
