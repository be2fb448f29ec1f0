import type { Markup } from "../../core/document.js";

const REFERENCES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Writes words so that they stay text, wherever in the text of such a document they are put. */
export function escapeWords(words: string, format: Markup["format"]): string {
  const line = words.replace(/\s*[\r\n]\s*/g, " ");
  if (format === "srt" || format === "eml") return line;
  if (format !== "markdown") return line.replace(/[&<>]/g, (sign) => REFERENCES[sign]);
  // Markdown may hold HTML, in which a backslash escapes nothing. So what HTML would misread gets a reference.
  return line
    .replace(/[<>]|&(?=#?\w+;)/g, (sign) => REFERENCES[sign])
    .replace(/[\\`*_[\]|~]|^[#+=-]|(?<=^\d+)[.)](?=\s|$)/g, "\\$&");
}
