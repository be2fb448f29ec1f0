/** The forms in which the server gives what it has found. */
import { formatAnswer, formatLine } from "../../answer/lines.js";
import type { Document } from "../../core/document.js";
import { EntityNumbering } from "../../core/numbering.js";
import { formatConllu } from "../../formats/conllu/writer.js";
import type { Finding } from "../../library/call-queue.js";
import { OUTPUTS, type OutputName } from "../../library/outputs.js";
import { pageOf } from "../../views/html/page.js";
import { Report } from "../../views/html/report.js";

export interface Reply {
  type: string;
  body: string;
  /** Reasons to doubt the body. They go into a header, since not every format has room for them. */
  warnings?: string[];
}

export interface Form {
  /** For JSON, that of one document; several have a line each. */
  type: string;
  /** The name of a JSON body's schema. */
  schema?: "Answer" | "Rewritten" | "Chunks";
  /** The library's method whose options it takes. */
  method?: OutputName;
  write(findings: Finding[], options: never): Omit<Reply, "type">;
}

export const [JSON_TYPE, LINES_TYPE] = ["application/json", "application/x-ndjson"];

function asLines<Result extends object & { warning?: string }>(
  make: (finding: Finding, options: never, numbering: EntityNumbering) => Result,
  format: (result: Result, document: Document, warn: (message: string) => void) => string = formatLine,
) {
  return (findings: Finding[], options: never) => {
    const [numbering, warnings] = [new EntityNumbering(), [] as string[]];
    const lines = findings.map((finding) => {
      const result = make(finding, options, numbering);
      if (result.warning) warnings.push(result.warning);
      return format(result, finding.document, (message) => warnings.push(message));
    });
    return { body: lines.join(""), warnings };
  };
}

const idOf = ({ document }: Finding) => document.id ?? null;

const FORMS = {
  json: { type: JSON_TYPE, schema: "Answer", method: "resolve", write: asLines(OUTPUTS.resolve.make, formatAnswer) },
  rewritten: {
    type: JSON_TYPE,
    schema: "Rewritten",
    method: "rewrite",
    write: asLines((finding, ...rest) => ({ id: idOf(finding), ...OUTPUTS.rewrite.make(finding, ...rest) })),
  },
  chunks: {
    type: JSON_TYPE,
    schema: "Chunks",
    method: "chunk",
    write: asLines((finding, ...rest) => {
      const chunks = OUTPUTS.chunk.make(finding, ...rest);
      return { id: idOf(finding), chunks, warning: chunks[0]?.warning };
    }),
  },
  resolved: {
    type: "text/plain",
    method: "rewrite",
    write(findings, options) {
      const all = findings.map((finding) => OUTPUTS.rewrite.make(finding, options));
      return { body: all.map(({ text }) => text).join("\n"), warnings: all.flatMap(({ warning }) => warning ?? []) };
    },
  },
  conllu: {
    type: "text/x-conllu",
    write: (findings) => ({
      body: formatConllu(findings.map(({ document }) => document)),
      warnings: findings.flatMap(({ warnings }) => warnings),
    }),
  },
  html: {
    type: "text/html",
    write(findings) {
      const report = new Report(false);
      for (const { document } of findings) report.add(document);
      return { body: [...pageOf(report)].join(""), warnings: findings.flatMap(({ warnings }) => warnings) };
    },
  },
} satisfies Record<string, Form>;

export type ReplyName = keyof typeof FORMS;
export const REPLIES: Record<ReplyName, Form> = FORMS;

export function replyWith({ type, write }: Form, findings: Finding[], options: object): Reply {
  return {
    type: type === JSON_TYPE && findings.length !== 1 ? LINES_TYPE : type,
    ...write(findings, options as never),
  };
}

export function json(value: object): Reply {
  return { type: JSON_TYPE, body: `${JSON.stringify(value)}\n` };
}
