import { readJsonl } from "../src/formats/jsonl/read.js";
import { parseOptions, readingParameters } from "../src/formats/reading.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";

export const ReadJSONL = defineReader({
  name: "ReadJSONL",
  description:
    "Reads JSON Lines: one document on each line, with `doc_key`, `sentences`, `speakers` and `clusters`.\n\n" +
    "Only `sentences` is required, and `doc_id` or `id` may stand for `doc_key`. The layouts of wl-coref and AllenNLP are read too, and so is a flat list of `tokens` or `words`. A mention that crosses the end of a sentence is clipped there, with a warning. A token of white space becomes the word `_`, with `Token=` in MISC. Subwords are refused.",
  parameters: {
    lenient: readingParameters.lenient,
    clusters: {
      type: "string",
      description:
        "The key to take the clusters from, such as `predicted_clusters`. The default is the first of these that a record has: `clusters`, wl-coref's `span_clusters`, PreCo's `mention_clusters`, and `predicted_clusters`. Any other key that seems to hold clusters gets a warning.",
    },
  },
  extensions: ["jsonl", "jsonlines"],
  parse: (source, options, context) => readJsonl(source, parseOptions(source.name, options, context), options),
});
