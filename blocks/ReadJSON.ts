import { readAnswers } from "../src/formats/answers/read.js";
import { standoffOptions, standoffParameters } from "../src/formats/standoff/reading.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";

const { layer: _, ...parameters } = standoffParameters;

export const ReadJSON = defineReader({
  name: "ReadJSON",
  description:
    "Reads what WriteJSON writes, and other JSON that gives mentions by their offsets in a text.\n\n" +
    "A file holds one document, one on each line, or a list of them. A document needs `text`, and one of: `entities`, each with `mentions`; " +
    "`clusters`, each a list of mentions; or `mentions`, each with an `entity`. A mention is `[start, end]`, or has `start`, `end`, " +
    "and optionally `text`, `head`, `parts` and `probability`. Entities with the same `id` are one. Given `sentences` and `paragraphs` are kept, " +
    "and so are fields that udcoref does not know. A JSON export of Label Studio is read too: its labelled regions are mentions, and its relations join them.",
  parameters,
  extensions: ["json", "jsonl", "ndjson"],
  parse: (source, options, context) => readAnswers(source, standoffOptions(source.name, options, context)),
});
