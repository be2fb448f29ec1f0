import type { Document } from "../core/document.js";
import { onePer } from "../core/memo.js";
import type { Reporter } from "../core/reporter.js";
import type { LineParser, ParseOptions } from "./parser.js";

/** The parameters that the readers of annotated text share. */
export const readingParameters = {
  lenient: {
    type: "boolean",
    default: false,
    description: "Drop malformed coreference with a warning, instead of refusing the file.",
  },
  bundles_per_doc: {
    type: "integer",
    minimum: 0,
    default: 0,
    description: "Cut longer documents into pieces of this many sentences. 0 never cuts.",
  },
  split_docs: {
    type: "boolean",
    description:
      "This has no effect, and is accepted so that Udapi's commands work: a file is always read document by document.",
  },
} as const;

const counterOf = onePer(() => ({ sentences: 0 }));

/** @param options A reader's, whose files share their sentence numbers. */
export function parseOptions(
  file: string,
  options: { lenient: boolean; bundles_per_doc?: number },
  reporter: Reporter,
): ParseOptions {
  return {
    file,
    hint: "With lenient=1 the reader drops it.",
    warn: (message) => reporter.warn(message),
    onFault: options.lenient ? (error) => reporter.warn(`${error.message} Dropped.`) : undefined,
    sentencesPerDocument: options.bundles_per_doc || undefined,
    counter: counterOf(options),
  };
}

/** The documents in a file's lines, each as soon as it is whole. */
export async function* readDocuments(parser: LineParser, batches: AsyncIterable<string[]>): AsyncIterable<Document> {
  for await (const lines of batches) {
    for (const line of lines) {
      parser.push(line);
      if (parser.hasDocuments) yield* parser.take();
    }
  }
  parser.end();
  yield* parser.take();
}
