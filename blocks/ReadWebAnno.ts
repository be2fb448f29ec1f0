import { standoffOptions, standoffParameters } from "../src/formats/standoff/reading.js";
import { readWebAnno } from "../src/formats/webanno/read.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";

const { offsets: _, ...parameters } = standoffParameters;

export const ReadWebAnno = defineReader({
  name: "ReadWebAnno",
  description:
    "Reads WebAnno TSV 3, which INCEpTION exports, with coreference as chains or as relations between spans.\n\n" +
    "The file's sentences and tokens are kept, and its other layers are ignored. A document's id is its file's name, or in a project's export its folder's.",
  parameters,
  extensions: ["tsv"],
  parse: (source, options, context) => readWebAnno(source, standoffOptions(source.name, options, context)),
});
