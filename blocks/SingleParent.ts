import { keepSingleParent } from "../src/corpus/edit/empty-nodes.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const SingleParent = defineBlock({
  name: "SingleParent",
  description:
    "Leaves each empty node that has several parents in DEPS only the highest one.\n\n" +
    "Unlike Udapi's, it prints no table of counts.",
  scope: "document",
  parameters: {},
  process(document) {
    for (const { nodes } of document.sentences) for (const node of nodes) if (node.isEmpty) keepSingleParent(node);
  },
});
