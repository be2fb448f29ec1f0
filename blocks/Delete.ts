import { deleteEmptyNodes } from "../src/corpus/edit/empty-nodes.js";
import { removeMisc } from "../src/corpus/edit/misc.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const Delete = defineBlock({
  name: "Delete",
  description:
    "Removes coreference, as for a shared task's input. It can also remove empty nodes and the rest of MISC.\n\n" +
    "Unlike in Udapi, `coref=0` keeps coreference even with `misc=1`, and with `empty=1` mentions lose their empty nodes.",
  scope: "document",
  parameters: {
    coref: { type: "boolean", default: true, description: "Remove `Entity`, `Bridge` and `SplitAnte`." },
    empty: {
      type: "boolean",
      default: false,
      description: "Remove empty nodes, and references to them in DEPS, `Functor` and mentions.",
    },
    misc: { type: "boolean", default: false, description: "Remove all other attributes of MISC but `SpaceAfter`." },
  },
  process(document, { coref, empty, misc }) {
    if (coref || misc)
      removeMisc(document, (name) =>
        /^(Entity|Bridge|SplitAnte)$/.test(name) ? coref : misc && name !== "SpaceAfter",
      );
    if (empty) deleteEmptyNodes(document);
  },
});
