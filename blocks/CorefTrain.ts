import { resolve } from "node:path";
import { silent } from "../src/core/reporter.js";
import { openPredictor } from "../src/library/predictor.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";
import { parameters } from "../src/training/settings.js";

export const CorefTrain = defineBlock({
  name: "CorefTrain",
  description:
    "Trains a model on the documents that reach it, and ends the stream.\n\n" +
    "Documents read with split=dev are scored after each epoch, and all others are trained on. " +
    "With from=, it fine-tunes a model, and keeps that model unless an epoch beats it. " +
    "It ends with a table of the dev scores. The output folder always holds the best model so far. If the run is interrupted, the same command continues from the last checkpoint.",
  scope: "corpus",
  parameters,

  async start(settings) {
    const { checkOutput } = await import("../src/training/start.js");
    checkOutput(settings);
    const { Shelf } = await import("../src/training/shelf.js");
    return { settings, shelf: new Shelf() };
  },

  process(document, { shelf }) {
    shelf.add(document);
    return [];
  },

  async end({ settings, shelf }, context) {
    const { train } = await import("../src/training/train.js");
    const { loadModel } = await import("../src/model/store/load.js");
    const caller = { ...silent, threads: context.threads, signal: context.signal };
    await train(shelf.documents, settings, context, (folder) =>
      openPredictor({ corpus: "auto" }, (options) => loadModel([resolve(folder)], options, caller)),
    );
  },

  dispose: ({ shelf }) => shelf.close(),
});
