import { defineBlock } from "../../dist/src/pipeline/blocks/block.js";

/** While `gate.passage` is set, a document with the word "wait" waits for it. */
export const gate = { passage: undefined, seen: [] };

/** A stand-in for a model: it links equal words, holds documents back as a batching model does, and fails on "boom". */
export const LinkRepeats = defineBlock({
  name: "LinkRepeats",
  description: "Links equal words.",
  scope: "document",
  parameters: {},
  start: () => [],
  async process(document, held) {
    gate.seen.push(document.text);
    const entities = new Map();
    document.clearCoreference();
    for (const word of document.sentences.flatMap(({ words }) => words)) {
      if (word.form === "boom") throw new Error("secret cause");
      if (word.form === "wait") await gate.passage;
      if (!entities.has(word.form)) entities.set(word.form, document.addEntity());
      entities.get(word.form).addMention([word]);
    }
    held.push(document);
    return [];
  },
  flush: (held) => held.splice(0),
});
