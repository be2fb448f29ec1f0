type Scalar = string | number | boolean;

/** The value of a variable or a parameter. */
export type Value = Scalar | readonly Scalar[];

/** A pipeline with variables, as a YAML or JSON file holds it. */
export interface Scenario {
  version?: 1;
  description?: string;
  plugins?: string[];
  variables?: Record<string, { description?: string; default?: Value; required?: boolean } | null>;
  /** A block's name, or `{ Block: { parameter: value }, if: "$variable" }`. */
  steps: (string | Record<string, Record<string, Value | null | undefined> | Scalar | null | undefined>)[];
}

const scalar = { type: ["string", "number", "boolean"] };

/** The shape of a scenario, whatever its blocks. */
export const scenarioSchema = {
  type: "object",
  required: ["steps"],
  additionalProperties: false,
  properties: {
    $schema: { type: "string", description: "Where an editor finds this schema." },
    version: { const: 1, description: "The version of the scenario format." },
    description: { type: "string", description: "What the scenario does, for its help." },
    plugins: {
      type: "array",
      items: { type: "string" },
      description: "Files, relative to the scenario, and npm packages that export further blocks.",
    },
    variables: {
      type: "object",
      description:
        "What name=value fills in on the command line, and the steps use as $name, in any value or for a block's name. $$ is a dollar sign. Given as name=, a variable is unset.",
      additionalProperties: {
        type: ["object", "null"],
        additionalProperties: false,
        properties: {
          description: { type: "string" },
          default: { type: [...scalar.type, "array"], items: scalar },
          required: { type: "boolean" },
        },
      },
    },
    steps: {
      type: "array",
      minItems: 1,
      description: "The blocks, in order.",
      items: {
        type: ["string", "object"],
        properties: { if: { ...scalar, description: "The step is left out if this is unset, 0 or false." } },
        additionalProperties: { type: ["object", "null"] },
      },
    },
  },
} as const;
