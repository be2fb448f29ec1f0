import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { UsageError } from "../../core/errors.js";
import { messageOf } from "../files/failures.js";

export interface ParsedYaml {
  content: unknown;
  /** The line of each part of the content, by the keys that lead to it, with line feeds between them. */
  lines: Map<string, number>;
}

/** JSON is a part of YAML. */
export function parseYaml(text: string, file: string): ParsedYaml {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true, logLevel: "error" });
  const [error] = document.errors;
  if (error) {
    const [place] = text.slice(error.pos[0], error.pos[0] + 40).split("\n");
    const hint = text.includes("${") ? " Between braces or brackets, a value with ${ needs quotes." : "";
    const { line } = lineCounter.linePos(error.pos[0]);
    throw new UsageError(`this is not valid YAML or JSON: ${error.message}, at "${place}".${hint}`, { file, line });
  }
  const lines = new Map<string, number>();
  function note(node: unknown, path: unknown[]): void {
    if (isNode(node) && node.range) lines.set(path.join("\n"), lineCounter.linePos(node.range[0]).line);
    if (isSeq(node)) for (const [at, item] of node.items.entries()) note(item, [...path, at]);
    if (isMap(node))
      for (const { key, value } of node.items) if (isScalar(key)) note(value, [...path, String(key.value)]);
  }
  note(document.contents, []);
  try {
    return { content: document.toJS(), lines };
  } catch (cause) {
    const remedy = "Put a value that begins with * in quotes.";
    throw new UsageError(`this is not valid YAML: ${messageOf(cause)}. ${remedy}`, { file });
  }
}
