import { prefixIds } from "../src/corpus/edit/ids.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const FixEntityAcrossNewdoc = defineBlock({
  name: "FixEntityAcrossNewdoc",
  description:
    "Makes entity ids unique in the corpus by adding their document's number, so `e45` in the twelfth document becomes `d12.e45`.\n\n" +
    "Unlike Udapi's, it also takes a `GRP` header, which becomes `eid`, and a link to an entity of another document keeps that id.",
  scope: "corpus",
  parameters: {},
  start: () => ({ documents: 0 }),
  process(document, state) {
    if (!document.isContinuation) state.documents++;
    prefixIds(document, `d${state.documents}.`);
  },
});
