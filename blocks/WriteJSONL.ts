import { JsonlWriter } from "../src/formats/jsonl/writer.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

export const WriteJSONL = defineWriter({
  name: "WriteJSONL",
  description: "Writes JSON Lines: one document on each line, with `doc_key`, `sentences`, `speakers` and `clusters`.",
  parameters: {},
  extension: "jsonl",
  open: (_, context) => new JsonlWriter((message) => context.warn(message)),
});
