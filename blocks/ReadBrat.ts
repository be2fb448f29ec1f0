import { readBrat } from "../src/formats/brat/read.js";
import { standoffOptions, standoffParameters } from "../src/formats/standoff/reading.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";

const { lenient, language, relations } = standoffParameters;

export const ReadBrat = defineReader({
  name: "ReadBrat",
  description:
    "Reads a brat collection: each `.ann` file with the `.txt` beside it.\n\n" +
    "Spans are mentions, and relations or equivalences join them. An entity's type is the most frequent among its spans, unless that is a mere `Mention`, `Markable` or `Entity`. A document's id is its file's name.",
  parameters: { lenient, language, relations },
  extensions: ["ann"],
  parse: (source, options, context) => readBrat(source, standoffOptions(source.name, options, context)),
});
