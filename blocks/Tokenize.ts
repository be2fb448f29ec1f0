import { defineBlock } from "../src/pipeline/block.js";
import { LANGUAGES } from "../src/text/languages.js";
import { tokenize } from "../src/text/tokenize.js";

export const Tokenize = defineBlock({
  name: "Tokenize",
  description:
    "Splits raw text into paragraphs, sentences and words, as the UD treebanks do.\n\n" +
    "A document that already has words passes through unchanged.",
  scope: "document",
  parameters: {
    language: {
      type: "string",
      enum: ["auto", ...LANGUAGES],
      default: "auto",
      description: "Whose abbreviations, hyphens and contractions apply. auto tells it from each document's words.",
    },
    line_breaks: {
      type: "string",
      enum: ["auto", "space", "sentence"],
      default: "auto",
      description:
        "What a single line break is: a space, or the end of a sentence. auto joins wrapped lines and keeps headings " +
        "and list items apart. A blank line always ends a paragraph.",
    },
  },
  process: tokenize,
});
