import { keepSingleParent } from "../src/corpus/edit/empty-nodes.js";
import { findHead } from "../src/corpus/edit/heads.js";
import { InlineWriter } from "../src/formats/inline/writer.js";
import { numberingOf } from "../src/formats/writing.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

export const WriteInline = defineWriter({
  name: "WriteInline",
  description:
    "Writes the shared task's formats for language models: one document on each line, as `Los|[e1 jugadores|e1]`, or their JSON.\n\n" +
    "It gives the bytes of text2text-coref's `conllu2text` and `conllu2json`, and the parameters have the names of their flags. Of a mention with gaps, the part with the head is kept.",
  parameters: {
    json: { type: "boolean", default: false, description: "Write JSON with `tokens` and `clusters_token_offsets`." },
    zero_mentions: {
      type: "boolean",
      default: false,
      description: "Write empty nodes, as `##`, each after its parent.",
    },
    blind: { type: "boolean", default: false, description: "Leave the coreference out." },
    sequential_ids: { type: "boolean", default: false, description: "Number each document's entities from `e1`." },
    no_empty_node_form: { type: "boolean", default: false, description: "Write no form after `##`." },
  },
  extension: ({ json }) => (json ? "json" : "txt"),
  open: (options, context) =>
    new InlineWriter(options, { findHead, keepSingleParent }, numberingOf(options), (message) => context.warn(message)),
});
