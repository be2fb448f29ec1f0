import { UsageError } from "../core/errors.js";
import { suggest } from "../core/suggest.js";

/** The part of a block's parameter that the library's calls need. One without a type takes any value. */
export interface Schema {
  type?: "string" | "number" | "integer" | "boolean" | "array";
  enum?: readonly string[];
  minimum?: number;
  maximum?: number;
  items?: Schema;
}

/** Refuses an unknown option, and a value that an option does not take. It runs in a browser too. */
export function checkOptions(call: string, options: unknown, schemas: Record<string, Schema>, noun = "option"): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new UsageError(`${call} takes its options as an object, not ${show(options)}.`);
  }
  const names = Object.keys(schemas);
  for (const [name, value] of Object.entries(options)) {
    if (!names.includes(name)) {
      throw new UsageError(
        `${call} has no ${noun} "${name}". ${suggest(name, names, `It takes ${names.join(", ")}.`)}`,
      );
    }
    if (value === undefined || fits(value, schemas[name])) continue;
    throw new UsageError(`${call}: ${name} must be ${describe(schemas[name])}, not ${show(value)}.`);
  }
}

function fits(value: unknown, schema: Schema): boolean {
  const { type, items = {}, minimum = Number.NEGATIVE_INFINITY, maximum = Number.POSITIVE_INFINITY } = schema;
  if (schema.enum) return schema.enum.includes(value as string);
  if (type === "array") return Array.isArray(value) && value.every((item) => fits(item, items));
  if (type !== "integer" && type !== "number") return type === undefined || typeof value === type;
  return (
    typeof value === "number" && value >= minimum && value <= maximum && (type === "number" || Number.isInteger(value))
  );
}

function describe(schema: Schema): string {
  const { type = "string", items = {}, minimum, maximum } = schema;
  if (schema.enum) return `one of ${schema.enum.join(", ")}`;
  if (type === "array") return `a list, each ${describe(items)}`;
  const noun = { string: "a string", boolean: "true or false", integer: "a whole number", number: "a number" }[type];
  return noun + (minimum === undefined ? "" : ` from ${minimum}`) + (maximum === undefined ? "" : ` to ${maximum}`);
}

function show(value: unknown): string {
  return typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
}
