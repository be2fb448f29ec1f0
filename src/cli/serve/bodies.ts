/** From a request's body to documents. */
import type { Document } from "../../core/document.js";
import { parseConllu } from "../../formats/conllu/parser.js";
import { type Read, readApart, type Warn } from "../../library/call-queue.js";
import { COLLECTIONS } from "../../library/options.js";
import { FORMAT_OF_MEDIA_TYPE, formatOfName, SOURCE_FORMATS, splitName } from "../../text/sources/formats.js";
import { Ids } from "../../text/sources/ids.js";
import { recordDocument } from "../../text/sources/records.js";
import { readSource, type SourceOptions } from "../../text/sources/source.js";
import { type Content, decode, Refusal, refuseUnreadable } from "./request.js";

export const FORM_TYPE = "multipart/form-data";

/** curl sends its data as a form unless it is told otherwise. These say no more than that the body is text. */
const PLAIN_TYPES = ["text/plain", "application/x-www-form-urlencoded"];

export const INPUT_OF_TYPE = new Map<string, string>([
  ...Object.entries(FORMAT_OF_MEDIA_TYPE),
  ["application/octet-stream", "auto"],
  ["application/json", "json"],
  ["text/x-conllu", "conllu"],
]);

export const bodyParameters = {
  input: {
    type: "string",
    enum: [...new Set([...SOURCE_FORMATS, "json", "conllu"])],
    description:
      "The format of the body. By default, it comes from Content-Type, or from the name of an uploaded file.",
  },
  markup: {
    type: "string",
    enum: ["text", "markdown", "html"],
    description: "What the texts in lines or in JSON are written in.",
  },
} as const;

/** A request's own choices, or the defaults that the scenario's reader gives. */
type Reading = Pick<SourceOptions, "markup" | "encoding"> & { input?: string; format?: string };

/** Whether the body is a file, which has more bytes than text, rather than the text itself. */
export function isUpload({ type }: Content, { input = INPUT_OF_TYPE.get(type) }: Reading): boolean {
  return type === FORM_TYPE || ["auto", "pdf", "docx", "epub", "eml"].includes(input ?? "");
}

/** Refuses a type at once, before the body has been sent. */
export function readerOf(content: Content, defaults: Reading, given: Reading): (body: Buffer) => Read {
  const { format, input: named, ...reading } = { ...defaults, ...given };
  const usual = format && format !== "auto" ? format : undefined;
  if (content.type === FORM_TYPE)
    return (body) => (warn) => readForm(body, content, named, usual, { ...reading, warn });
  const input = named ?? (PLAIN_TYPES.includes(content.type) ? (usual ?? "text") : INPUT_OF_TYPE.get(content.type));
  if (input === undefined) {
    const known = [...INPUT_OF_TYPE.keys()].join(", ");
    throw new Refusal(415, `The type ${content.type} is not read. Name the format with input=, or send ${known}.`);
  }
  if (given.markup && !COLLECTIONS.includes(input) && input !== given.markup) {
    throw new Refusal(400, `markup= applies to lines and JSON, not to ${input}. Give input=${given.markup}.`);
  }
  const encoding = content.encoding ?? reading.encoding;
  return (body) => (warn) =>
    readAs(!named && input === "text" && isPacked(body) ? "auto" : input, body, { ...reading, encoding, warn });
}

/** A PDF or a zip, which curl sends under the same type as text. */
function isPacked(body: Buffer): boolean {
  return ["%PDF-", "PK\x03\x04"].some((start) => body.toString("latin1", 0, start.length) === start);
}

async function readAs(input: string | undefined, body: Uint8Array, options: SourceOptions): Promise<Document[]> {
  const at = { file: options.file ?? "request" };
  if (input === "conllu") return parseConllu(await decode(body, options.encoding), at);
  const json = input === "json" && !options.file ? await decode(body, options.encoding) : undefined;
  // One record keeps its own id, or has none.
  if (json !== undefined && !json.trimStart().startsWith("["))
    return [await recordDocument(json, at, { format: options.markup, warn: options.warn })];
  return readSource(body, { ...options, format: input as SourceOptions["format"] }).catch(refuseUnreadable);
}

async function readForm(
  body: Buffer,
  { header }: Content,
  named: string | undefined,
  usual: string | undefined,
  options: SourceOptions & { warn: Warn },
): Promise<Document[]> {
  const form = await new Response(body, { headers: { "content-type": header } }).formData().catch(() => {
    throw new Refusal(400, "The form cannot be read. Send a file, as with curl -F file=@story.txt.");
  });
  const [documents, ids] = [[] as Document[][], new Ids()];
  for (const [field, file] of form) {
    if (typeof file === "string")
      throw new Refusal(400, `The form's field "${field}" is not a file. Options go into the query of the URL.`);
    const isConllu = splitName(file.name).extension === "conllu";
    const input = named ?? (isConllu ? "conllu" : (formatOfName(file.name) ?? usual ?? INPUT_OF_TYPE.get(file.type)));
    const bytes = new Uint8Array(await file.arrayBuffer());
    documents.push(
      await readApart((warn) => readAs(input, bytes, { ...options, file: file.name, ids, warn }), options.warn),
    );
  }
  return documents.flat();
}
