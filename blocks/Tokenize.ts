import { languageCode } from "../src/lang/languages.js";
import { defineBlock } from "../src/pipeline/blocks/block.js";
import { tokenizeParameters } from "../src/text/splitting/parameters.js";
import { tokenize } from "../src/text/splitting/tokenize.js";

export const Tokenize = defineBlock({
  name: "Tokenize",
  description:
    "Splits raw text into paragraphs, sentences and words, as the UD treebanks do.\n\n" +
    "A document that already has words keeps them.",
  scope: "document",
  parameters: tokenizeParameters,
  start(options) {
    if (options.language !== "auto") languageCode(options.language);
    return options;
  },
  process: (document, options, { requested }) => tokenize(document, { ...options, ...requested }),
});
