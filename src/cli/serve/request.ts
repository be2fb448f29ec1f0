import type { IncomingMessage } from "node:http";
import { toAnswer } from "../../answer/answer.js";
import { formatAnswer } from "../../answer/lines.js";
import { rewriteDocument } from "../../answer/rewriting/rewrite.js";
import type { Document } from "../../core/document.js";
import { EntityNumbering } from "../../core/numbering.js";
import { parseConllu } from "../../formats/conllu/parser.js";
import { formatConllu } from "../../formats/conllu/writer.js";
import { checkIsText, markupDocument, textDocument } from "../../text/sources/read.js";
import { recordDocument } from "../../text/sources/records.js";
import { pageOf } from "../../views/html/page.js";
import { Report } from "../../views/html/report.js";

/** A refusal, with the HTTP status that says why. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

export interface Reply {
  type: string;
  body: string;
  /** Reasons to doubt the body, for which its format has no room. */
  warnings?: string[];
}

const BODY = { file: "request" };

const INPUTS: Record<string, (body: string, warn: (message: string) => void) => Document[] | Promise<Document[]>> = {
  text(body) {
    checkIsText(body, BODY);
    return [textDocument(body, undefined, BODY)];
  },
  markdown: async (body) => [await markupDocument(body, "markdown", undefined, BODY)],
  html: async (body) => [await markupDocument(body, "html", undefined, BODY)],
  json: async (body, warn) => [await recordDocument(body, BODY, { warn })],
  conllu: (body) => parseConllu(body, BODY),
};

const OUTPUTS: Record<string, (documents: Document[]) => Reply> = {
  json(documents) {
    const numbering = new EntityNumbering();
    const body = documents.map((document) => formatAnswer(toAnswer(document, numbering), document)).join("");
    return { type: documents.length === 1 ? "application/json" : "application/x-ndjson", body };
  },
  conllu: (documents) => ({ type: "text/x-conllu", body: formatConllu(documents) }),
  resolved(documents) {
    const rewritten = documents.map((document) => rewriteDocument(document));
    const warnings = rewritten.flatMap(({ warning }) => warning ?? []);
    return { type: "text/plain", body: rewritten.map(({ text }) => text).join("\n"), warnings };
  },
  html(documents) {
    const report = new Report(false);
    for (const document of documents) report.add(document);
    return { type: "text/html", body: [...pageOf(report)].join("") };
  },
};

/** curl sends its data as a form unless it is told otherwise. */
const INPUT_OF_TYPE = new Map([
  ["text/plain", "text"],
  ["application/x-www-form-urlencoded", "text"],
  ["text/markdown", "markdown"],
  ["text/html", "html"],
  ["application/json", "json"],
  ["text/x-conllu", "conllu"],
]);

/** How to read a request's body and how to write its answer. That is all that a request can choose. */
export function formatsOf({ headers }: IncomingMessage, query: URLSearchParams) {
  for (const name of query.keys()) {
    if (name === "input" || name === "output") continue;
    throw new Refusal(400, `There is no parameter "${name}". A request takes only input= and output=.`);
  }
  if ((headers["content-encoding"] ?? "identity") !== "identity") {
    throw new Refusal(415, "The body is compressed. Send it as it is.");
  }
  const [type, ...parameters] = (headers["content-type"] ?? "text/plain").toLowerCase().split(/\s*;\s*/);
  if (parameters.some((parameter) => /^charset=(?!"?(?:utf-?8|us-ascii)"?$)/.test(parameter))) {
    throw new Refusal(415, "The body must be in UTF-8. Convert it.");
  }
  const input = query.get("input") ?? INPUT_OF_TYPE.get(type);
  if (input === undefined) {
    throw new Refusal(415, `The type ${type} is not read. Send text/plain, application/json or text/x-conllu.`);
  }
  return { read: choose(INPUTS, "input", input), write: choose(OUTPUTS, "output", query.get("output") ?? "json") };
}

function choose<T>(choices: Record<string, T>, name: string, value: string): T {
  if (Object.hasOwn(choices, value)) return choices[value];
  throw new Refusal(400, `${name} must be one of ${Object.keys(choices).join(", ")}, not "${value}".`);
}

export function checkSize(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  const remedy = "Send it in parts, or start the server with a higher --max-size.";
  throw new Refusal(413, `The body is larger than ${limit.toLocaleString("en")} bytes. ${remedy}`);
}

export async function readBody(request: IncomingMessage, limit: number): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  // The connection must outlive a refusal, or the client would never see it.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    bytes += chunk.length;
    checkSize(bytes, limit);
    chunks.push(chunk);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Buffer.concat(chunks));
  } catch {
    throw new Refusal(400, "The body is not text in UTF-8. Convert it.");
  }
}
