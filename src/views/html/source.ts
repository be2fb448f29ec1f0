/** From what a reader has put into the page to documents. */
import { decodeAll } from "../../core/decoding.js";
import type { Document } from "../../core/document.js";
import { parseConllu } from "../../formats/conllu/parser.js";
import type { SourceFormat } from "../../text/sources/formats.js";
import { looksLikeConllu, tellFormat } from "../../text/sources/sniffing.js";
import { readSource } from "../../text/sources/source.js";

export type PageFormat = SourceFormat | "conllu";

/** What a reader has put into the page, and has chosen for it. */
export interface Source {
  /** Typed or pasted text, or a file's bytes. */
  content: string | Uint8Array;
  /** The file's name, also after its text has been edited. */
  file?: string;
  format?: PageFormat;
  language?: string;
  /** The names that the reader has joined or parted, as a list for each character. */
  cast?: string[][];
}

const UNNAMED = "Your text";
/** In bytes or characters, how much of a text is looked at to tell its format. */
const SAMPLE = 20_000;

/** What prose does not have by chance. Pasted text has no file name, and often begins in the middle of a page. */
const SIGNS: [PageFormat, RegExp][] = [
  [
    "markdown",
    /^(?:#{1,6} \S|```|~~~|\|? ?:?-{3,}:? ?\|)|\]\([^\s()]{1,500}\)|\*\*\w[^*\n]{0,200}\*\*|(?<![\w`])`\w[^`'\n]{0,80}`(?!\w)/m,
  ],
  ["html", /<\/(?:p|div|span|a|b|i|em|strong|li|td|h[1-6]|article|section|blockquote)>|<br ?\/?>/i],
];

export function formatOf({ content, file, format }: Source): PageFormat {
  if (format) return format;
  const head =
    typeof content === "string" ? new TextEncoder().encode(content.slice(0, SAMPLE)) : content.subarray(0, SAMPLE);
  const start = new TextDecoder().decode(head);
  if (looksLikeConllu(start)) return "conllu";
  const told = tellFormat(file ?? UNNAMED, head);
  return (told === "text" && file === undefined && SIGNS.find(([, sign]) => sign.test(start))?.[0]) || told;
}

export async function readPasted(source: Source, warn?: (message: string) => void): Promise<Document[]> {
  const { content, file = UNNAMED } = source;
  const format = formatOf(source);
  if (format !== "conllu") return readSource(content, { file, format, warn });
  return parseConllu(typeof content === "string" ? content : await decodeAll(content, { file }), { file });
}
