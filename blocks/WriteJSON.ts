import { toAnswer } from "../src/answer/answer.js";
import { formatAnswer } from "../src/answer/lines.js";
import { answerParameters } from "../src/answer/rewriting/options.js";
import { numberingOf, warnOnce } from "../src/formats/writing.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

export const WriteJSON = defineWriter({
  name: "WriteJSON",
  description:
    "Writes a line of JSON for each document: its text, entities, sentences, paragraphs and quotations.\n\n" +
    "`text.slice(start, end)` is the mention. The text of CoNLL input is rebuilt from its tokens. " +
    "The other fields of a JSON line that ReadText has read are kept. Where one has the name of a field of ours, ours gets `udcoref_` before its name.",
  extension: "json",
  spares: "changed",
  keeps: () => ["jsonl of texts"],
  parameters: answerParameters,
  open: (options, context) => ({
    format: (document) =>
      formatAnswer(toAnswer(document, numberingOf(options), options), document, (warning) =>
        warnOnce(warning, options, context),
      ),
  }),
});
