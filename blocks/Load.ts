import { defineBlock } from "../src/pipeline/blocks/block.js";

export const Load = defineBlock({
  name: "Load",
  description:
    "Passes documents on. It is there for Udapi's command lines: the readers always load and check coreference.",
  scope: "document",
  parameters: {
    strict: {
      type: "boolean",
      default: true,
      description: "With 0, the readers before this block act as with `lenient=1`.",
    },
  },
  readerOptions: ({ strict }) => (strict ? {} : { lenient: true }),
});
