/** From a source to documents that are ready for `tokenize`. */
import { decode, decodeAll, joinBytes } from "../../core/decoding.js";
import type { Document } from "../../core/document.js";
import { type Location, locate, UdcorefError, UsageError } from "../../core/errors.js";
import type { Extractor } from "../documents/extracted.js";
import { formatOfName, type SourceFormat, splitName } from "./formats.js";
import { Ids } from "./ids.js";
import { checkIsText, markupDocument, readWhole, type TextFormat } from "./read.js";
import { recordDocument } from "./records.js";
import { isLaidOutJson, tellFormat } from "./sniffing.js";

/** A source that is read as it is needed, and decodes itself. */
export interface Stream {
  /** Whether it came as a string, so that what it says of its encoding no longer holds. */
  readonly isDecoded?: boolean;
  /** The first bytes, which are still there to be read afterwards. */
  head(): Promise<Uint8Array>;
  bytes(): AsyncIterable<Uint8Array>;
  text(): AsyncIterable<string>;
  /** In batches. */
  lines(): AsyncIterable<string[]>;
}

export interface SourceOptions {
  /** The file's name. It tells the format, gives the documents their ids, and stands in messages. */
  file?: string;
  /** Unless given, that of the file's extension, or else the one that its start shows. A string without a name is text. */
  format?: SourceFormat | "auto";
  /** What the texts of lines and of JSON records are written in. */
  markup?: TextFormat;
  /** That of bytes without a byte order mark. Unless given, the one that a page declares, or else UTF-8. */
  encoding?: string;
  /** Shared by the sources of a run, to keep their ids apart. */
  ids?: Ids;
  warn?(message: string): void;
}

/** In bytes, the largest file that is held in memory whole. Pictures make most of such a size. */
export const MAX_FILE_SIZE = 1_000_000_000;

/** How many bytes tell a format. */
const HEAD = 5000;

const UNNAMED = "the text";

/** The formats whose text has to be taken out of them. */
export type Extractors = Partial<Record<"epub" | "docx" | "pdf" | "eml", () => Promise<Extractor>>>;

/** All documents of a source: one, unless it holds lines or JSON records. */
export async function readWith(
  extractors: Extractors,
  content: string | Uint8Array,
  options: SourceOptions = {},
): Promise<Document[]> {
  const given = options.format === "auto" ? undefined : options.format;
  const format = given ?? (typeof content === "string" && options.file === undefined ? "text" : undefined);
  const expected = format ?? formatOfName(options.file ?? "");
  if (typeof content === "string" && (expected === "epub" || expected === "docx" || expected === "pdf"))
    throw new UsageError(`${expected.toUpperCase()} is not text, so a string cannot hold it. Give the file's bytes.`);
  const documents: Document[] = [];
  const source = inMemory(content, options);
  for await (const document of streamWith(extractors, source, { ...options, format })) documents.push(document);
  return documents;
}

/** The same, each as soon as it has been read. */
export async function* streamWith(
  extractors: Extractors,
  source: Stream,
  options: SourceOptions,
): AsyncIterable<Document> {
  const { file = UNNAMED, ids = new Ids(), encoding } = options;
  const { stem, extension } = splitName(file);
  // Word keeps such a file beside each document that is open.
  if (stem.startsWith("~$") && extension === "docx") return;
  const format = options.format && options.format !== "auto" ? options.format : tellFormat(file, await source.head());
  const id = options.file === undefined ? undefined : ids.make(stem.replace(/^<(.*)>$/, "$1"));
  const at = options.file === undefined ? undefined : { file };

  if (format === "lines" || format === "jsonl" || format === "json") {
    for await (const [document, number] of recordsOf(source, format, file, options)) {
      if (document.id === undefined) document.id = ids.make(`${id ?? "text"}-${number}`);
      else ids.note(document.id);
      yield document;
    }
  } else if (format === "epub" || format === "docx" || format === "pdf" || format === "eml") {
    const loadExtractor = extractors[format];
    if (!loadExtractor) {
      const cause = `The browser's library does not read ${format.toUpperCase()}`;
      throw new UsageError(`${cause}. Pass the file's text, or read the file in Node or on the server.`);
    }
    const [extract, bytes] = await Promise.all([loadExtractor(), allBytes(source, file)]);
    const document = await extract(bytes, { file }, (message) => options.warn?.(locate(message, { file })));
    yield Object.assign(document, { id, source: at });
  } else {
    const isPage = format === "html" && !source.isDecoded;
    const pieces = isPage ? [await decodePage(await allBytes(source, file), file, encoding)] : source.text();
    yield await markupDocument(await readWhole(pieces, file), format, id, at);
  }
}

/** Each with the number of its line, or in JSON with its place in the list. */
async function* recordsOf(
  source: Stream,
  format: "lines" | "jsonl" | "json",
  file: string,
  { markup = "text", warn: report }: SourceOptions,
): AsyncIterable<[Document, number]> {
  let warned = false;
  const warn = (message: string) => {
    if (!warned) report?.(message);
    warned = true;
  };
  const read = (content: string, at: Location) => {
    checkIsText(content, at);
    return format === "lines"
      ? markupDocument(content, markup, undefined, at)
      : recordDocument(content, at, { format: markup, warn });
  };
  let number = 0;
  if (format === "json" || (format === "jsonl" && isLaidOutJson(new TextDecoder().decode(await source.head())))) {
    const { RecordScanner } = await import("./json-scanner.js");
    const scanner = new RecordScanner(file, '{"id": "a", "text": "Ann said she would come."}');
    for await (const piece of source.text())
      for (const { json, line } of scanner.push(piece)) yield [await read(json, { file, line }), ++number];
    return scanner.end();
  }
  for await (const batch of source.lines()) {
    for (const content of batch) {
      number++;
      if (content.trim()) yield [await read(content, { file, line: number }), number];
    }
  }
}

async function allBytes(source: Stream, file: string): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of source.bytes()) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_FILE_SIZE) throw new UdcorefError("it is larger than 1 GB. Divide it into several files.", { file });
  }
  return joinBytes(chunks);
}

/** The page will be written in UTF-8, so it must no longer declare another encoding. Spaces keep all offsets. */
async function decodePage(bytes: Uint8Array, file: string, encoding?: string): Promise<string> {
  const page = await decodeAll(bytes, { file, encoding, isMarkup: true });
  return page.replace(
    /(<meta\s[^<>]{0,200}?charset *= *["']?|<\?xml\s[^<>]{0,50}?encoding *= *["'])(?!utf-?8)([\w:.-]{5,40})(["']?)/gi,
    (written, before, _name, quote) => `${before}utf-8${quote}`.padEnd(written.length),
  );
}

function inMemory(content: string | Uint8Array, { encoding, file = UNNAMED }: SourceOptions): Stream {
  const isDecoded = typeof content === "string";
  const toBytes = (end?: number) => (isDecoded ? new TextEncoder().encode(content.slice(0, end)) : content);
  return {
    isDecoded,
    head: async () => toBytes(HEAD).subarray(0, HEAD),
    async *bytes() {
      yield toBytes();
    },
    async *text() {
      yield* isDecoded ? [content] : decode([content], { file, encoding });
    },
    async *lines() {
      const text = isDecoded ? content.replace(/^\ufeff/, "") : await decodeAll(content, { file, encoding });
      yield text.split(/\r\n?|\n/);
    },
  };
}
