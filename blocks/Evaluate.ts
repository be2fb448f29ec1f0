import { EXTENSIONS } from "../src/formats/any.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";
import { findSources } from "../src/pipeline/files/find-sources.js";
import { readScored } from "../src/scoring/documents.js";
import { Evaluation } from "../src/scoring/evaluation.js";
import { MATCHES, METRICS, ZERO_METHODS } from "../src/scoring/metrics/options.js";

export const Evaluate = defineBlock({
  name: "Evaluate",
  description:
    "Scores the documents' coreference, as the official CorefUD scorer does.\n\nThe key comes from `gold=`, or else is the coreference that CorefPredict found in its input. Each corpus gets a report of its own.",
  scope: "corpus",
  parameters: {
    gold: {
      type: "array",
      items: { type: "string" },
      description:
        "The files of the key, with the same documents in the same order. Name them as you would in a reader's `files=`.",
    },
    match: {
      type: "string",
      enum: MATCHES,
      description: "How mentions are matched. By default `head`, or `exact` in formats that mark no heads.",
    },
    singletons: { type: "boolean", default: false, description: "Also score entities that are mentioned only once." },
    zeros: {
      type: "string",
      enum: ZERO_METHODS,
      default: "dependent",
      description: "Match zeros by their position (`linear`) or by their DEPS.",
    },
    metrics: {
      type: "array",
      items: { type: "string", enum: METRICS },
      default: METRICS,
      description: "What to compute. The CoNLL score needs `muc`, `bcub` and `ceafe`.",
    },
    correct_zeros: {
      type: "boolean",
      default: false,
      description: "Score renumbered zeros as they were aligned. The official scorer confuses them.",
    },
    per_document: { type: "boolean", default: false, description: "Add each document's own scores." },
    json: { type: "boolean", default: false, description: "Report in JSON, as `udcoref score --json` does." },
  },
  async start({ gold, correct_zeros, per_document, ...options }, context) {
    const keys = gold && readScored(await findSources(gold, { extensions: EXTENSIONS }, context), false, context);
    return new Evaluation({ ...options, correctZeros: correct_zeros, perDocument: per_document }, keys, context);
  },
  process: (document, evaluation) => evaluation.add(document),
  end: async (evaluation, context) => context.report(await evaluation.finish()),
  dispose: (evaluation) => evaluation.close(),
});
