import { removeMisc } from "../src/corpus/edit/misc.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const RemoveMisc = defineBlock({
  name: "RemoveMisc",
  description: "Removes attributes from MISC.\n\n" + "Unlike in Udapi, `attrnames=Entity` always removes the mentions.",
  scope: "document",
  parameters: {
    attrnames: {
      type: "array",
      items: { type: "string" },
      default: [],
      description: "The names to remove. `Name` also stands for `Name[1]`, `Name[2]` and so on.",
    },
  },
  process: (document, { attrnames }) =>
    removeMisc(document, (name) => attrnames.includes(name.replace(/\[\d+\]/g, ""))),
});
