import { formatLine } from "../src/answer/lines.js";
import { rewriteParameters } from "../src/answer/rewriting/options.js";
import { rewriteDocument } from "../src/answer/rewriting/rewrite.js";
import { numberingOf, warnOnce } from "../src/formats/writing.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

export const WriteResolved = defineWriter({
  name: "WriteResolved",
  description:
    "Writes the text with pronouns replaced by names, possessives included.\n\n" +
    "Everything else stays as it is, including markup. Each document ends with a line break.",
  extension: "txt",
  parameters: {
    ...rewriteParameters,
    edits: {
      type: "boolean",
      default: false,
      description:
        "Write a line of JSON for each document, with its text and the old and new offsets of each replacement.",
    },
  },
  keeps: ({ edits }) => (edits ? [] : ["text", "markdown", "html", "srt", "vtt"]),
  open: (options, context) => ({
    format(document) {
      const warn = (warning?: string) => warnOnce(warning, options, context);
      const { text, edits, warning } = rewriteDocument(document, options, numberingOf(options));
      warn(warning);
      if (options.edits) return formatLine({ id: document.id ?? null, text, edits }, document, warn);
      return text.endsWith("\n") ? text : `${text}\n`;
    },
  }),
});
