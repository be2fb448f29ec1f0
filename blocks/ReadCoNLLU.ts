import { ConlluParser } from "../src/formats/conllu/parser.js";
import { parseOptions, readDocuments, readingParameters } from "../src/formats/reading.js";
import { defineReader } from "../src/pipeline/reader.js";

export const ReadCoNLLU = defineReader({
  name: "ReadCoNLLU",
  description: "Reads CoNLL-U, with coreference in the CorefUD format.",
  parameters: readingParameters,
  extensions: ["conllu"],
  parse: (source, options, context) =>
    readDocuments(new ConlluParser(parseOptions(source.name, options, context)), source.lines()),
});
