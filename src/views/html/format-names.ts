import type { PageFormat } from "./source.js";

export const FORMAT_NAMES: Record<PageFormat, string> = {
  text: "Plain text",
  markdown: "Markdown",
  html: "HTML",
  conllu: "CoNLL-U",
  srt: "SRT subtitles",
  vtt: "WebVTT subtitles",
  eml: "E-mail",
  lines: "One text a line",
  jsonl: "JSON Lines",
  json: "JSON",
  epub: "EPUB",
  docx: "Word",
  pdf: "PDF",
};

/** Files of these cannot stand in a text field. A mail may have an encoding for each of its parts. */
export const PACKED: readonly string[] = ["epub", "docx", "pdf", "eml"];

export function languageName(code: string): string {
  return new Intl.DisplayNames("en", { type: "language" }).of(code) ?? code;
}
