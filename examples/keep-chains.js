// A block of your own:
//   udcoref --plugin examples/keep-chains.js -T KeepChains min=5 < examples/sample.conllu
//   udcoref --plugin examples/keep-chains.js help KeepChains
import { defineBlock } from "udcoref";

export const KeepChains = defineBlock({
  name: "KeepChains",
  description: "Keeps only the entities that are mentioned often.",
  scope: "document",
  parameters: {
    min: { type: "integer", minimum: 1, default: 3, description: "The fewest mentions that an entity must have." },
  },
  process(document, { min }) {
    document.entities = document.entities.filter(({ mentions }) => mentions.length >= min);
  },
});
