import { fixInterleaved } from "../src/corpus/edit/spans.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";

export const FixInterleaved = defineBlock({
  name: "FixInterleaved",
  description:
    "Joins mentions that cross or interleave. The earlier one grows, and keeps its entity and its head.\n\n" +
    "Joining repeats until nothing crosses. In Udapi the result varies between runs.",
  scope: "document",
  parameters: {
    same_entity_only: { type: "boolean", default: true, description: "Join only mentions of one entity." },
    both_discontinuous: { type: "boolean", default: false, description: "Join two mentions only if both have gaps." },
    crossing_only: { type: "boolean", default: false, description: "Join two mentions only if they share a node." },
    nested_same_subspan: {
      type: "boolean",
      default: true,
      description: "Also join nested mentions that have a whole continuous part in common.",
    },
  },
  process: (document, options) => fixInterleaved(document, options),
});
