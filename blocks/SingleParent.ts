import { keepSingleParent } from "../src/corpus/edit/empty-nodes.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const SingleParent = defineBlock({
  name: "SingleParent",
  description:
    "Keeps only the highest parent of each empty node that has several in DEPS.\n\n" +
    "Unlike Udapi's, it prints no table of counts.",
  scope: "document",
  parameters: {},
  process(document) {
    for (const { nodes } of document.sentences) for (const node of nodes) if (node.isEmpty) keepSingleParent(node);
  },
});
