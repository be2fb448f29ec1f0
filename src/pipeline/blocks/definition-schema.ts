/** What a plug-in must say of each of its blocks. */
export const definitionSchema = {
  required: ["description", "scope", "parameters"],
  properties: {
    name: { type: "string", pattern: "^[A-Za-z][\\w.]*$" },
    description: { type: "string" },
    scope: { enum: ["document", "corpus"] },
    parameters: {
      type: "object",
      additionalProperties: {
        type: "object",
        required: ["type", "description"],
        properties: { type: { enum: ["string", "integer", "number", "boolean", "array"] } },
      },
    },
  },
};
