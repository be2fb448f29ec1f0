import { savedSchema } from "../../library/conversation/saved-schema.js";

/** The body of `POST /conversation`. */
export const chatSchema = {
  type: "object",
  required: ["turns"],
  additionalProperties: false,
  properties: {
    turns: {
      type: "array",
      minItems: 1,
      description: "The turns to add: a whole chat, or those since `saved`.",
      items: {
        type: "object",
        required: ["text"],
        additionalProperties: false,
        properties: { speaker: { type: ["string", "null"] }, text: { type: "string" } },
      },
    },
    saved: {
      ...savedSchema,
      type: ["object", "null"],
      description: "`saved` of the last answer, to go on from there.",
    },
  },
};
