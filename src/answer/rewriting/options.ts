import type { OffsetOptions } from "../offsets.js";

/** The least confidence in a replacement, unless the options say otherwise. */
export const CONFIDENCE = 0.75;

/** Of everything that writes offsets into a text. */
export const answerParameters = {
  offsets: {
    type: "string",
    enum: ["utf-16", "code-points"],
    default: "utf-16",
    description:
      "What offsets count: UTF-16 code units, as in JavaScript and Java, or code points, as in Python. They differ after a character such as an emoji.",
  },
} as const;

/** The parameters that WriteResolved and WriteChunks share with the library's `rewrite` and `chunk`. */
export const rewriteParameters = {
  confidence: {
    type: "number",
    minimum: 0,
    maximum: 1,
    description: `Replace a mention only if the replacement is right with this probability. It is ${CONFIDENCE}, unless threshold is given.`,
  },
  threshold: {
    type: "number",
    minimum: 0,
    maximum: 1,
    description:
      "Replace a mention only if each link between it and its name has this probability. 0 replaces all that can be.",
  },
  persons: {
    type: "array",
    items: { type: "integer", minimum: 1, maximum: 3 },
    default: [3],
    description: "The persons whose pronouns are replaced. With 1,2,3, “I have your key” becomes “Ann has Tom's key”.",
  },
  descriptions: {
    type: "boolean",
    default: false,
    description: "Also replace short descriptions, such as “the company”, if their entity has a proper name.",
  },
  once: {
    type: "string",
    enum: ["sentence", "paragraph"],
    description: "Replace only the first pronoun of an entity in each of these. By default, all are replaced.",
  },
  ...answerParameters,
} as const;

export const chunkParameters = {
  size: {
    type: "integer",
    minimum: 2,
    default: 1000,
    description: "The most characters in a chunk, after its pronouns are replaced.",
  },
  overlap: {
    type: "integer",
    minimum: 0,
    default: 0,
    description:
      "How many sentences at the end of a chunk open the next one too, within a section and the size. At most half of a chunk's sentences are repeated.",
  },
  boilerplate: {
    type: "boolean",
    default: false,
    description: "Keep a page's menus, footers and hidden elements.",
  },
  ...rewriteParameters,
  once: { ...rewriteParameters.once, enum: ["sentence", "paragraph", "chunk"] },
} as const;

export interface RewriteOptions extends OffsetOptions {
  /** Replace a mention only if the replacement is right with this probability. Unless given, `threshold` or a default decides. */
  confidence?: number;
  /** Replace a mention only if each link between it and its name has this probability. */
  threshold?: number;
  /** The persons whose pronouns are replaced: `[3]` unless given. */
  persons?: readonly number[];
  /** Also replace short descriptions, such as "the company", by proper names. */
  descriptions?: boolean;
  /** Replace only the first pronoun of an entity in each of these. */
  once?: "sentence" | "paragraph";
}

export interface ChunkOptions extends Omit<RewriteOptions, "once"> {
  /** The most characters in a chunk, after its pronouns are replaced: 1,000 unless given. */
  size?: number;
  /** Measures a text for `size` in place of its characters, such as by counting its tokens. */
  length?: (text: string) => number;
  /** How many sentences at the end of a chunk open the next one too. */
  overlap?: number;
  /** Keep a page's menus, footers and hidden elements. */
  boilerplate?: boolean;
  once?: "sentence" | "paragraph" | "chunk";
}
