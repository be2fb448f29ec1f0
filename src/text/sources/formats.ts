/** The formats of raw text, and how a file's name tells them. */

export const SOURCE_FORMATS = [
  "text",
  "markdown",
  "html",
  "lines",
  "jsonl",
  "json",
  "srt",
  "vtt",
  "eml",
  "epub",
  "docx",
  "pdf",
] as const;

export type SourceFormat = (typeof SOURCE_FORMATS)[number];

export const FORMAT_OF_EXTENSION: Readonly<Record<string, SourceFormat>> = {
  txt: "text",
  md: "markdown",
  markdown: "markdown",
  html: "html",
  htm: "html",
  xhtml: "html",
  jsonl: "jsonl",
  ndjson: "jsonl",
  json: "json",
  srt: "srt",
  vtt: "vtt",
  eml: "eml",
  epub: "epub",
  docx: "docx",
  pdf: "pdf",
};

/** The files to take from a folder. JSON beside other files is mostly about them, so it counts only alone. */
export const TEXT_EXTENSIONS = [Object.keys(FORMAT_OF_EXTENSION).filter((name) => name !== "json"), ["json"]];

/** By media type, without parameters such as the charset. */
export const FORMAT_OF_MEDIA_TYPE: Readonly<Record<string, SourceFormat>> = {
  "text/plain": "text",
  "text/markdown": "markdown",
  "text/html": "html",
  "application/xhtml+xml": "html",
  "application/jsonl": "jsonl",
  "application/x-ndjson": "jsonl",
  "application/x-subrip": "srt",
  "text/vtt": "vtt",
  "message/rfc822": "eml",
  "application/epub+zip": "epub",
  "application/vnd.openxmlformats-officedocument.wordprocessingml.document": "docx",
  "application/pdf": "pdf",
};

/** A file's name without its folders, divided at its extension. `.gz` does not count as one. */
export function splitName(file: string): { stem: string; extension: string } {
  const name = file.replace(/^.*[\\/]/s, "").replace(/\.gz$/i, "");
  const [, stem = "text", extension = ""] = /^(.+?)(?:\.([^.]*))?$/s.exec(name) ?? [];
  return { stem, extension: extension.toLowerCase() };
}

export function formatOfName(file: string): SourceFormat | undefined {
  const { extension } = splitName(file);
  return Object.hasOwn(FORMAT_OF_EXTENSION, extension) ? FORMAT_OF_EXTENSION[extension] : undefined;
}
