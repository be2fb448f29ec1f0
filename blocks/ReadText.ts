import { onePer } from "../src/core/memo.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";
import { FORMAT_OF_EXTENSION, SOURCE_FORMATS } from "../src/text/sources/formats.js";
import { Ids } from "../src/text/sources/ids.js";
import { streamSource } from "../src/text/sources/source.js";

const idsOf = onePer(() => new Ids());

export const ReadText = defineReader({
  name: "ReadText",
  description:
    "Reads plain text, Markdown or HTML, for Tokenize.\n\n" +
    "A document's id is its file's name without the extension, followed by the line where a file holds several.",
  extensions: Object.keys(FORMAT_OF_EXTENSION),
  parameters: {
    format: {
      type: "string",
      enum: ["auto", ...SOURCE_FORMATS],
      default: "auto",
      description:
        "text, markdown, html: a file is one document. lines: each line is one. jsonl: each line is " +
        '`{"id": …, "text": …}`, with `"speakers"` for the lines of the text, or with `"turns": [{"speaker": …, ' +
        '"text": …}]` in its place; its other fields go on to WriteJSON. auto: by the extension, else text.',
    },
    markup: {
      type: "string",
      enum: ["text", "markdown", "html"],
      default: "text",
      description: "What the texts of format=lines and format=jsonl are written in.",
    },
  },
  parse(source, options, context) {
    const { format, markup } = options;
    const warn = (message: string) => context.warn(message);
    return streamSource(source, { file: source.name, format, markup, ids: idsOf(options), warn });
  },
});
