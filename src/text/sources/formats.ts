/** The formats of raw text, and how a file's name tells them. */

export const SOURCE_FORMATS = ["text", "markdown", "html", "lines", "jsonl"] as const;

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
};

/** By media type, without parameters such as the charset. */
export const FORMAT_OF_MEDIA_TYPE: Readonly<Record<string, SourceFormat>> = {
  "text/plain": "text",
  "text/markdown": "markdown",
  "text/html": "html",
  "application/xhtml+xml": "html",
  "application/jsonl": "jsonl",
  "application/x-ndjson": "jsonl",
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
