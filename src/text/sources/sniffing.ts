/** Tells a source's format by its name and by how it starts, and refuses by name one that is not read. */
import { UdcorefError } from "../../core/errors.js";
import { formatOfName, type SourceFormat, splitName } from "./formats.js";

const SAVE = "Save it as DOCX, PDF or plain text.";
const AS_TEXT = "To read it as prose all the same, give format=text.";

/** Each with its extensions, how it starts, and the remedy. */
const UNREAD: { name: string; extensions: string; start?: RegExp; remedy: string }[] = [
  { name: "RTF", extensions: "rtf", start: /^\s*\{\\rtf/, remedy: SAVE },
  { name: "Word's older format", extensions: "doc dot", remedy: SAVE },
  { name: "OpenDocument", extensions: "odt fodt ods odp", start: /^PK.{28}mimetype[^/]*\/vnd\.oasis/s, remedy: SAVE },
  { name: "Apple's Pages", extensions: "pages", remedy: SAVE },
  { name: "a presentation", extensions: "ppt pptx key", remedy: "Save it as PDF." },
  { name: "a spreadsheet", extensions: "xls xlsx numbers", remedy: "Write its texts as JSON Lines." },
  { name: "a table", extensions: "csv tsv", remedy: `Write its texts as JSON Lines. ${AS_TEXT}` },
  { name: "an e-book of another kind", extensions: "mobi azw azw3 kfx fb2 djvu", remedy: "Convert it to EPUB." },
  { name: "a mail program's own format", extensions: "msg pst mbox", remedy: "Save each message as .eml." },
  { name: "subtitles of another kind", extensions: "ass ssa ttml dfxp sbv", remedy: "Convert them to SRT or WebVTT." },
  { name: "a notebook", extensions: "ipynb", remedy: "Export it as Markdown." },
  { name: "XML", extensions: "xml tei", remedy: "To read the text between its tags, give format=html." },
  {
    name: "a picture",
    extensions: "png jpg jpeg gif tif tiff webp heic",
    start: /^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a)/,
    remedy: "Have an OCR program make a text of it.",
  },
  { name: "a recording", extensions: "mp3 mp4 m4a wav", remedy: "Give its transcript or its subtitles." },
  { name: "Word's older format, or encrypted", extensions: "", start: /^\xd0\xcf.\xe0/, remedy: SAVE },
];

/** What shows a format even in a file that is named as plain text, or has no name. */
const STARTS: [RegExp, SourceFormat][] = [
  [/^%PDF-\d/, "pdf"],
  [/^PK.{28}mimetype[^/]*\/epub/s, "epub"],
  [/^PK..(?:.{26}(?:\[Content_Types\]\.xml|_rels\/|word\/|docProps\/))/s, "docx"],
  [/^WEBVTT(?:\s|$)/, "vtt"],
  [/^\s*\d+\s*[\r\n]\d+:\d\d:\d\d[,.]\d+ *-->/, "srt"],
  [/^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body|p|div|h1)[\s>]/i, "html"],
  [/^\s*\{"[^\n]*"\s*:[^\n]*(?:\}\s*(?:\n|$)|$)/, "jsonl"],
  [/^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/, "json"],
  [/^(?=[\w-]+: )(?:.+\r?\n)*?(?:MIME-Version|Message-ID|Content-Type): /i, "eml"],
];

/** Whether a text has a word's line of CoNLL-U. CoNLL-2012 may have ten columns too, but its last has bare brackets. */
export function looksLikeConllu(text: string): boolean {
  if (/^\s*# *(?:newdoc\b|(?:sent_id|text|global\.\w+) *=)/.test(text)) return true;
  return /^1(?:\t[^\t\r\n]*){9}\s*$/m.test(text) && !/\t\(\d[^\t\r\n]*$/m.test(text);
}

/** Whether what should be JSON Lines is a list, stands between Markdown's fences, or has records of several lines. */
export function isLaidOutJson(start: string): boolean {
  return /^\s*(?:```|\[\s*\{|\{[ \t]*[\r\n]|\{.*\},[ \t]*(?:[\r\n]|$))/.test(start);
}

/** @param head The source's first bytes. */
export function tellFormat(file: string, head: Uint8Array): SourceFormat {
  const start = String.fromCharCode(...head.subarray(0, 5000)).replace(/^\xef\xbb\xbf/, "");
  const named = formatOfName(file);
  // Their own readers tell an encrypted file from one of another format.
  if (named === "docx" && start.startsWith("\xd0\xcf")) return named;
  const { extension } = splitName(file);
  const unread =
    UNREAD.find(({ extensions }) => extension && extensions.split(" ").includes(extension)) ??
    UNREAD.find((format) => format.start?.test(start));
  if (unread) throw new UdcorefError(`it is ${unread.name}, which udcoref does not read. ${unread.remedy}`, { file });
  if (named && named !== "text") return named;
  if (looksLikeConllu(start)) throw new UdcorefError(`it is CoNLL-U, which ReadCoNLLU reads. ${AS_TEXT}`, { file });
  return STARTS.find(([pattern]) => pattern.test(start))?.[1] ?? "text";
}

/** The format's name among those of all readers, where `json` and `jsonl` hold coreference. */
export function inputFormat(file: string, head: Uint8Array, given: SourceFormat | "auto" = "auto"): string {
  const format = given === "auto" ? tellFormat(file, head) : given;
  return format.startsWith("json") ? `${format} of texts` : format;
}
