import { findHead } from "../src/edit/heads.js";
import { defineBlock } from "../src/pipeline/block.js";

export const MoveHead = defineBlock({
  name: "MoveHead",
  description: "Moves each mention's head to its highest node in the dependency tree.",
  scope: "document",
  parameters: {
    keep_head_if_possible: {
      type: "boolean",
      default: true,
      description: "Where several nodes are equally high, keep the present head if it is one of them.",
    },
  },
  process(document, options) {
    for (const { mentions } of document.entities) {
      for (const mention of mentions) mention.head = findHead(mention, options.keep_head_if_possible);
    }
  },
});
