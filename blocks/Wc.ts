import { CorpusSize } from "../src/corpus/summaries/size.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const Wc = defineBlock({
  name: "Wc",
  description: "Counts sentences, words, multiword tokens, empty nodes, documents and paragraphs.",
  scope: "corpus",
  parameters: {
    tsv: {
      type: "boolean",
      default: false,
      description: "Print one row: sentences, words, tokens, multiword tokens, empty nodes, documents, paragraphs.",
    },
  },
  start: ({ tsv }) => ({ size: new CorpusSize(), tsv }),
  process: (document, { size }) => size.add(document),
  end: ({ size, tsv }, context) => context.report(tsv ? size.toRow() : size.toString()),
});
