import { namedLayout } from "../src/formats/conll2012/columns.js";
import { Conll2012Parser } from "../src/formats/conll2012/parser.js";
import { parseOptions, readDocuments, readingParameters } from "../src/formats/reading.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";

export const ReadCoNLL2012 = defineReader({
  name: "ReadCoNLL2012",
  description:
    "Reads the CoNLL-2012 format of OntoNotes and LitBank: one word on each line, with coreference in the last column.\n\n" +
    "Tabs or spaces separate columns. The word follows those that number it, as a document's first 100 lines show. With eleven columns or more, the tag, the lemma and the speaker are read too. `(tale); part 000` and `part 001` are the documents `tale` and `tale_part1`, and entity `1` is `tale_e1`. An id without brackets is ignored. A mention that crosses the end of a sentence is clipped there, with a warning.",
  parameters: {
    ...readingParameters,
    attributes: {
      type: "array",
      items: { type: "string" },
      description:
        "A name for each column, if the usual order does not hold. Those named `form`, `lemma`, `upos`, `xpos`, `speaker` and `coref` are read.",
    },
    emptyval: {
      type: "string",
      description:
        "This has no effect, and is accepted so that Udapi's commands work: any value without a bracket counts as empty.",
    },
  },
  extensions: ["conll", "*_conll"],
  parse(source, options, context) {
    const parser = new Conll2012Parser({
      ...parseOptions(source.name, options, context),
      layout: options.attributes && namedLayout(options.attributes),
    });
    return readDocuments(parser, source.lines());
  },
});
