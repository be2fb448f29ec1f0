import { onePer } from "../src/core/memo.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";
import { SOURCE_FORMATS, TEXT_EXTENSIONS } from "../src/text/sources/formats.js";
import { Ids } from "../src/text/sources/ids.js";
import { inputFormat } from "../src/text/sources/sniffing.js";
import { streamSource } from "../src/text/sources/source.js";

const idsOf = onePer(() => new Ids());

export const ReadText = defineReader({
  name: "ReadText",
  description:
    "Reads plain text, Markdown, HTML, EPUB, DOCX, PDF, subtitles, mail or JSON records, for Tokenize.\n\n" +
    "A document's id is its file's name without the extension, followed by a number where a file holds several.",
  extensions: TEXT_EXTENSIONS,
  parameters: {
    format: {
      type: "string",
      enum: ["auto", ...SOURCE_FORMATS],
      default: "auto",
      description:
        "The format of the files. auto goes by the extension, or else by how a file starts. With lines, each line is a document. With jsonl, each line is a record " +
        '`{"id": …, "text": …}`, which may have `"speakers"` for the lines of its text, or `"turns": [{"speaker": …, ' +
        '"text": …}]` in place of the text. Its other fields are passed on to WriteJSON. ' +
        "With json, a file is a list of such records. In any other format, a file is one document.",
    },
    markup: {
      type: "string",
      enum: ["text", "markdown", "html"],
      default: "text",
      description: "What the texts of lines and of JSON records are written in.",
    },
  },
  formatOf: async (source, { format }) => inputFormat(source.name, await source.head(), format),
  parse(source, options, context) {
    const { format, markup, encoding } = options as typeof options & { encoding?: string };
    const warn = (message: string) => context.warn(message);
    return streamSource(source, { file: source.name, format, markup, encoding, ids: idsOf(options), warn });
  },
});
