import type { Document } from "../src/core/document.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";
import { parameters } from "../src/training/settings.js";

export const CorefTrain = defineBlock({
  name: "CorefTrain",
  description:
    "Trains a model on the documents that reach it, and ends the stream.\n\n" +
    "Documents read with split=dev are scored after each epoch, and all others are trained on. " +
    "With from=, it fine-tunes a model, and keeps that model unless an epoch beats it. " +
    "The output folder always holds the best model so far. After a kill, the same command goes on from the last checkpoint.",
  scope: "corpus",
  parameters,

  async start(settings) {
    const { checkOutput } = await import("../src/training/start.js");
    checkOutput(settings);
    return { settings, documents: [] as Document[] };
  },

  process(document, { documents }) {
    documents.push(document);
    return [];
  },

  async end({ settings, documents }, context) {
    const { train } = await import("../src/training/train.js");
    await train(documents, settings, context);
  },
});
