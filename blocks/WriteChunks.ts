import { chunkDocument } from "../src/answer/chunks/chunks.js";
import { formatLine } from "../src/answer/lines.js";
import { chunkParameters } from "../src/answer/rewriting/options.js";
import { numberingOf, warnOnce } from "../src/formats/writing.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

export const WriteChunks = defineWriter({
  name: "WriteChunks",
  description:
    "Cuts each text into chunks of whole sentences, with pronouns replaced by names, and writes a line of JSON for each.\n\n" +
    "A chunk stays within one section, and keeps blocks of code and rows of tables whole. A line has the document's `id`, " +
    "the chunk's `index`, its `start` and `end` in the source, its `text`, the `headings` above it, the `names` that it " +
    "mentions, and its `edits`. It also has its `chapter`, `page`, `time` and `speaker` where the source has those.",
  extension: "jsonl",
  parameters: chunkParameters,
  open: (options, context) => ({
    *format(document) {
      const warn = (warning?: string) => warnOnce(warning, options, context);
      for (const [index, { warning, ...chunk }] of chunkDocument(document, options, numberingOf(options)).entries()) {
        warn(warning);
        yield formatLine({ id: document.id ?? null, index, ...chunk }, document, warn);
      }
    },
  }),
});
