import { formatLine } from "../src/answer/answer.js";
import { chunkDocument } from "../src/answer/chunks/chunks.js";
import { chunkParameters } from "../src/answer/rewriting/options.js";
import { onePer } from "../src/core/memo.js";
import { EntityNumbering } from "../src/core/numbering.js";
import { warnOnce } from "../src/formats/warn-once.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

const numberingOf = onePer(() => new EntityNumbering());

export const WriteChunks = defineWriter({
  name: "WriteChunks",
  description:
    "Cuts each text into chunks of whole sentences, with pronouns replaced by names, and writes a line of JSON for each.\n\n" +
    "A line has the document's `id`, the chunk's `index`, its `start` and `end` in the source, its `text`, the `names` " +
    "that it mentions, and its `edits`.",
  extension: "jsonl",
  parameters: chunkParameters,
  open: (options, context) => ({
    *format(document) {
      for (const [index, { warning, ...chunk }] of chunkDocument(document, options, numberingOf(options)).entries()) {
        warnOnce(warning, options, context);
        yield formatLine({ id: document.id ?? null, index, ...chunk }, document);
      }
    },
  }),
});
