import { formatLine, toAnswer } from "../src/answer/answer.js";
import { onePer } from "../src/core/memo.js";
import { EntityNumbering } from "../src/core/numbering.js";
import { defineWriter } from "../src/pipeline/blocks/writer.js";

const numberingOf = onePer(() => new EntityNumbering());

export const WriteJSON = defineWriter({
  name: "WriteJSON",
  description:
    "Writes a line of JSON for each document: its text, entities, sentences, paragraphs and quotations.\n\n" +
    "`text.slice(start, end)` is the mention. The text of CoNLL input is rebuilt from its tokens. " +
    "The other fields of a JSON line that ReadText has read are kept.",
  extension: "json",
  spares: "changed",
  parameters: {},
  open: (options) => ({ format: (document) => formatLine(toAnswer(document, numberingOf(options)), document) }),
});
