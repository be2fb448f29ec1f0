import { JsonlParser } from "../src/formats/jsonl/parser.js";
import { parseOptions, readDocuments, readingParameters } from "../src/formats/reading.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";

export const ReadJSONL = defineReader({
  name: "ReadJSONL",
  description:
    "Reads JSON Lines: a document a line, with `doc_key`, `sentences`, `speakers` and `clusters`.\n\n" +
    "Only `sentences` is required, and `doc_id` or `id` may stand for `doc_key`. A mention that crosses the end of a sentence is clipped there, with a warning. A token of white space becomes the word `_`, with `Token=` in MISC. Subwords are refused.",
  parameters: {
    lenient: readingParameters.lenient,
    clusters: {
      type: "string",
      description:
        "The key to take the clusters from, such as `predicted_clusters`. By default `clusters`, or else PreCo's `mention_clusters`, or none; another key that looks like clusters gets a warning.",
    },
  },
  extensions: ["jsonl", "jsonlines"],
  parse: (source, options, context) =>
    readDocuments(new JsonlParser(parseOptions(source.name, options, context), options.clusters), source.lines()),
});
