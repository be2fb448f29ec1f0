/** Shorthands for CorefTrain's many parameters. */

export const count = (value: number, description: string, minimum = 0) =>
  ({ type: "integer", minimum, default: value, description }) as const;
export const amount = (value: number, description: string) =>
  ({ type: "number", minimum: 0, default: value, description }) as const;
export const share = (value: number, description: string) => ({ ...amount(value, description), maximum: 1 }) as const;
export const flag = (value: boolean, description: string) =>
  ({ type: "boolean", default: value, description }) as const;
export const list = (description: string) =>
  ({ type: "array", items: { type: "string" }, default: [], description }) as const;

/** The first choice is the default. */
export const choice = <const Choices extends readonly string[]>(choices: Choices, description: string) =>
  ({ type: "string", enum: choices, default: choices[0], description }) as const;

/** The same parameter with no default. */
export const optional = <P extends { default: unknown }>({ default: _, ...parameter }: P) => parameter;

/** A parameter whose default differs in fine-tuning. It has none in the schema, so that a given value can be told from it. */
export function withFrom<P extends { default: unknown; description: string }>(value: P["default"], parameter: P) {
  return {
    ...optional(parameter),
    defaults: { fromScratch: parameter.default, fineTuning: value },
    description: `${parameter.description} The default is ${parameter.default}, or ${value} when fine-tuning.`,
  };
}

/** Marks a parameter that may change when a run goes on from its checkpoint. */
export const adjustable = <const P extends object>(parameter: P) => ({ ...parameter, adjustable: true });

/** Puts parameters under one heading in the help and the reference. */
export function group<const P extends Record<string, object>>(title: string, parameters: P): P {
  return Object.fromEntries(Object.entries(parameters).map(([name, one]) => [name, { ...one, group: title }])) as P;
}
