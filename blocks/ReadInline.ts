import { InlineParser } from "../src/formats/inline/parser.js";
import { parseOptions, readDocuments } from "../src/formats/reading.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";

export const ReadInline = defineReader({
  name: "ReadInline",
  description:
    "Reads the shared task's formats for language models: one document on each line, as `Los|[e1 jugadores|e1]`, or their JSON.\n\n" +
    "A token that starts with `##` is an empty node, whose parent is the word before it. The formats have neither sentences nor heads: sentences end at final punctuation, and a mention's first word is its head. To put the coreference back on a corpus, use Transfer.",
  parameters: {
    lenient: {
      type: "boolean",
      default: false,
      description:
        "Keep what can be read of a damaged document, with a warning. A bracket without a partner marks one word, and a mention in JSON moves to where its text is.",
    },
  },
  extensions: ["txt", "json"],
  parse: (source, options, context) =>
    readDocuments(new InlineParser(parseOptions(source.name, options, context)), source.lines()),
});
