/** The one way from a source, in any format of raw text, to documents that are ready for `tokenize`. */
import type { Document } from "../../core/document.js";
import { UdcorefError } from "../../core/errors.js";
import { formatOfName, type SourceFormat, splitName } from "./formats.js";
import { Ids } from "./ids.js";
import { checkIsText, markupDocument, readWhole, type TextFormat } from "./read.js";
import { recordDocument } from "./records.js";

/** A source that is read as it is needed, and decodes itself. */
export interface Stream {
  text(): AsyncIterable<string>;
  /** In batches. */
  lines(): AsyncIterable<string[]>;
}

export interface SourceOptions {
  /** The file's name. It tells the format, gives the documents their ids, and stands in messages. */
  file?: string;
  /** Unless given, that of the file's extension, or else `text`. */
  format?: SourceFormat | "auto";
  /** What the texts of lines and of JSON records are written in. */
  markup?: TextFormat;
  /** That of bytes which declare none themselves: UTF-8 unless given. */
  encoding?: string;
  /** Shared by the sources of a run, to keep their ids apart. */
  ids?: Ids;
  warn?(message: string): void;
}

/** How another format starts, and what reads it. */
const LOOKS: [RegExp, string][] = [
  [/^1(\t[^\t\n]+){9}$/m, "CoNLL-U, which ReadCoNLLU reads"],
  [/^\{.*"text"\s*:/, "JSON Lines, which format=jsonl reads"],
  [/^\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|body|p|div|h1)[\s>]/i, "HTML, which format=html reads"],
];

/** All documents of a source: one, unless it holds lines or JSON records. */
export async function readSource(content: string | Uint8Array, options: SourceOptions = {}): Promise<Document[]> {
  const documents: Document[] = [];
  for await (const document of streamSource(inMemory(content, options), options)) documents.push(document);
  return documents;
}

/** The same, each as soon as it has been read. */
export async function* streamSource(source: Stream, options: SourceOptions): AsyncIterable<Document> {
  const { file, markup = "text", ids = new Ids() } = options;
  const format = options.format && options.format !== "auto" ? options.format : (formatOfName(file ?? "") ?? "text");
  const name = file === undefined ? undefined : ids.make(splitName(file).stem.replace(/^<(.*)>$/, "$1"));
  const label = file ?? "the text";

  if (format !== "lines" && format !== "jsonl") {
    const text = await readWhole(source.text(), label);
    const look = format === "text" && file && LOOKS.find(([start]) => start.test(text.slice(0, 5000)));
    if (look) options.warn?.(`${file} looks like ${look[1]}.`);
    return yield await markupDocument(text, format, name, file === undefined ? undefined : { file });
  }

  let warned = false;
  const warn = (message: string) => {
    if (!warned) options.warn?.(message);
    warned = true;
  };
  let line = 0;
  for await (const batch of source.lines()) {
    for (const content of batch) {
      const at = { file: label, line: ++line };
      if (!content.trim()) continue;
      checkIsText(content, at);
      const document = await (format === "jsonl"
        ? recordDocument(content, at, { format: markup, warn })
        : markupDocument(content, markup, undefined, at));
      if (document.id === undefined) document.id = ids.make(`${name ?? "text"}-${line}`);
      else ids.note(document.id);
      yield document;
    }
  }
}

function inMemory(content: string | Uint8Array, { encoding = "utf-8", file = "the text" }: SourceOptions): Stream {
  const decode = () => {
    try {
      return typeof content === "string" ? content : new TextDecoder(encoding, { fatal: true }).decode(content);
    } catch {
      throw new UdcorefError(`it is not text in ${encoding.toUpperCase()}. Give its encoding.`, { file });
    }
  };
  return {
    async *text() {
      yield decode();
    },
    async *lines() {
      yield decode().split(/\r\n?|\n/);
    },
  };
}
