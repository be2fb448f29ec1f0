import { Indexer } from "../src/corpus/edit/ids.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const IndexClusters = defineBlock({
  name: "IndexClusters",
  description:
    "Renames the entities `e1`, `e2`, ... in order of first mention, counting on through documents and files.\n\n" +
    "Unlike in Udapi, a link to an entity of another document keeps that id.",
  scope: "corpus",
  parameters: {
    start: { type: "integer", minimum: 0, default: 1, description: "The first number." },
    prefix: { type: "string", default: "e", description: "What stands before each number." },
  },
  start: ({ prefix, start }) => new Indexer(prefix, start),
  process: (document, indexer) => indexer.rename(document),
});
