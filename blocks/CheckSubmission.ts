import { defineBlock } from "../src/pipeline/blocks/block.js";
import { findSources } from "../src/pipeline/files/find-sources.js";
import { SubmissionCheck } from "../src/scoring/submission.js";

export const CheckSubmission = defineBlock({
  name: "CheckSubmission",
  description:
    "Checks that the documents answer a shared task's blind files: every file, document, sentence and word.\n\n" +
    "Files are paired by name, and empty nodes may differ. The run fails at the first difference.",
  scope: "corpus",
  parameters: {
    blind: {
      type: "array",
      items: { type: "string" },
      required: true,
      description: "The task's blind CoNLL-U files. Name them as you would in a reader's `files=`.",
    },
  },
  start: async ({ blind }, context) =>
    new SubmissionCheck(await findSources(blind, { extensions: ["conllu"] }, context), context),
  process: (document, check) => check.add(document),
  end: async (check, context) => context.report(await check.finish()),
  dispose: (check) => check.close(),
});
