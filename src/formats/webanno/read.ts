import type { Document } from "../../core/document.js";
import { Faults } from "../faults.js";
import type { Input } from "../input.js";
import { toDocument } from "../standoff/document.js";
import type { StandoffOptions } from "../standoff/standoff.js";
import { WebAnnoParser } from "./parser.js";
import { FORMAT } from "./syntax.js";

/** The document of a file in WebAnno TSV 3; several, if files were joined. */
export async function* readWebAnno(input: Input, options: StandoffOptions): AsyncIterable<Document> {
  const finish = (parser: WebAnnoParser) =>
    toDocument({ ...parser.end(), id: options.names.ofDocument(input.name) }, options);
  let parser: WebAnnoParser | undefined;
  let line = 0;
  for await (const lines of input.lines()) {
    for (const content of lines) {
      line++;
      if (parser && !FORMAT.test(content)) parser.push(content, line);
      else if (content.trim()) {
        if (parser) yield await finish(parser);
        parser = new WebAnnoParser(options, { content, line });
      }
    }
  }
  if (parser) yield await finish(parser);
  else new Faults(options).warn("there are no sentences in it.");
}
