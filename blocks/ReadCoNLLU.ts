import { ConlluParser } from "../src/formats/conllu/parser.js";
import { parseOptions, readDocuments, readingParameters } from "../src/formats/reading.js";
import { defineReader } from "../src/pipeline/blocks/reader.js";

export const ReadCoNLLU = defineReader({
  name: "ReadCoNLLU",
  description:
    "Reads CoNLL-U, with coreference in the CorefUD format.\n\n" +
    "Any fields in `global.Entity` are read, with `GRP` for `eid` and `entity` for `etype`. An id that comes again in a later document is another entity, and gets one warning unless the header says `GRP`.\n\n" +
    "Unlike Udapi's reader, it refuses an unclosed mention unless lenient, keeps HEAD `_`, the id `1.10` and hyphens in a bracket's last field, and has no zones, `merge`, `sent_id_filter`, `ignore_sent_id`, `strict`, `empty_parent` or `fix_cycles`.",
  parameters: readingParameters,
  extensions: ["conllu"],
  parse(source, options, context) {
    const usual = parseOptions(source.name, options, context);
    const parser = new ConlluParser(
      context.keepsFaults
        ? { ...usual, onFault() {}, warn: undefined }
        : {
            ...usual,
            hint: 'Or have "udcoref run repair" mend the file, or ReadCoNLLU lenient=1 drop what is malformed.',
          },
    );
    return readDocuments(parser, source.lines());
  },
});
