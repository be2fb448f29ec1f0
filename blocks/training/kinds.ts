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
