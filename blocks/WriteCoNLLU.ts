import { locate } from "../src/core/errors.js";
import { ConlluWriter } from "../src/formats/conllu/writer.js";
import { numberingOf } from "../src/formats/writing.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";
import { describeDocument } from "../src/pipeline/running/stage.js";

export const WriteCoNLLU = defineWriter({
  name: "WriteCoNLLU",
  description:
    "Writes CoNLL-U, with coreference in the CorefUD format. A line that no block changed is written as it was read.\n\n" +
    "A changed line has Udapi's order of MISC and of brackets. Entities without an id are numbered `e1`, `e2`, ... through all files, above the ids so far. `# newdoc`, `# global.Entity` and its fields are added where they are needed, and coreference that a block replaced gets a header that the UD validator takes. A `-`, a bracket or a `|` in an id or a field is percent-encoded.\n\n" +
    "Of two crossing mentions of one entity, the later is written in adjoining parts; interleaved ones need FixInterleaved. `Bridge` and `SplitAnte` follow renamed entities, and go with removed mentions.\n\n" +
    "Unlike Udapi's writer, it adds no `sent_id` or `text`, adds the field `head` to a header that needs it, and has no `print_*` parameters.",
  parameters: {},
  extension: "conllu",
  keeps: () => ["conllu"],
  open(options, context) {
    const writer = new ConlluWriter(numberingOf(options));
    return {
      format(document) {
        const text = writer.format(document);
        const loss = `${describeDocument(document)} has no words, so CoNLL-U cannot hold it. It is left out.`;
        if (!text) context.warn(locate(loss, document.source));
        return text;
      },
    };
  },
});
