import { locate } from "../src/core/errors.js";
import type { Node } from "../src/core/node.js";
import { findHead } from "../src/corpus/edit/heads.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const MoveHead = defineBlock({
  name: "MoveHead",
  description:
    "Moves each mention's head to its highest node in the dependency tree.\n\n" +
    "Unlike Udapi's, it prints no table of counts.",
  scope: "document",
  parameters: {
    keep_head_if_possible: {
      type: "boolean",
      default: true,
      description: "Where several nodes are equally high, keep the present head if it is one of them.",
    },
    bugs: {
      type: "string",
      default: "warn",
      description:
        "What to do if the tree does not show which node is the head: `warn`, `mark` the nodes with `Bug=` in MISC, `warn,mark`, or `ignore`.",
    },
  },
  process(document, { keep_head_if_possible, bugs }, context) {
    const onOddity = (node: Node, oddity: string) => {
      if (bugs.includes("mark")) node.setMisc("Bug", oddity);
      if (bugs.includes("warn") && oddity !== "highest-head") {
        context.warn(
          locate(`the graph at node ${node.id} gives a mention no clear head (${oddity}).`, document.locate(node)),
        );
      }
    };
    for (const { mentions } of document.entities) {
      for (const mention of mentions) mention.head = findHead(mention, keep_head_if_possible, onOddity);
    }
  },
});
