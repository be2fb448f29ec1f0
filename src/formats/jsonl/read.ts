import type { Document } from "../../core/document.js";
import { RecordScanner } from "../../text/sources/json-scanner.js";
import { isLaidOutJson } from "../../text/sources/sniffing.js";
import type { Input } from "../input.js";
import type { ParseOptions } from "../parser.js";
import { readDocuments } from "../reading.js";
import { type ClusterChoice, JsonlParser, SHAPE } from "./parser.js";

/** The documents of JSON Lines, or of the same records in a list or laid out over several lines. */
export async function* readJsonl(input: Input, options: ParseOptions, choice: ClusterChoice): AsyncIterable<Document> {
  const parser = new JsonlParser(options, choice);
  if (!isLaidOutJson(await input.peek())) return yield* readDocuments(parser, input.lines());
  const scanner = new RecordScanner(input.name, SHAPE);
  for await (const piece of input.text()) {
    for (const { json, line } of scanner.push(piece)) {
      parser.pushRecord(json, line);
      yield* parser.take();
    }
  }
  scanner.end();
}
