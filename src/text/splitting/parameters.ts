import { languagesWith } from "../../lang/languages.js";

/** What Tokenize, the library and the server let their users choose of splitting. */
export const tokenizeParameters = {
  language: {
    type: "string",
    default: "auto",
    description:
      "The language's code, such as `de`, `nn` or `pt-BR`; auto detects it from each document's words. " +
      `${languagesWith("tokens").join(", ")} have rules of their own, and any other gets the general ones.`,
  },
  line_breaks: {
    type: "string",
    enum: ["auto", "space", "sentence"],
    default: "auto",
    description:
      "What a single line break is: a space, or the end of a sentence. auto joins wrapped lines and keeps headings " +
      "and list items apart. A blank line always ends a paragraph.",
  },
  words: {
    type: "string",
    enum: ["rules", "whitespace"],
    default: "rules",
    description:
      "How to split words. rules follows the UD treebanks. whitespace splits only at white space, for text that is already tokenized.",
  },
  turns: {
    type: "boolean",
    default: true,
    description: "In a chat, transcript or play, start a paragraph at each line that names a speaker.",
  },
} as const;
