import { type Location, UsageError } from "../../core/errors.js";
import { suggest } from "../../core/suggest.js";
import type { AnyBlock, Options, Parameter, Parameters } from "./definition.js";

type Schema = Omit<Parameter, "description">;

const BOOLEANS = new Map([
  ...["1", "true", "yes"].map((word) => [word, true] as const),
  ...["0", "false", "no"].map((word) => [word, false] as const),
]);

/** Checks the values given to a block against its schema, reads those given as text, and fills in the defaults. */
export function resolveOptions(block: AnyBlock, given: object, at?: Location): Options<Parameters> {
  const names = Object.keys(block.parameters);
  for (const name of Object.keys(given)) {
    if (names.includes(name)) continue;
    const known = names.length ? `It takes ${names.join(", ")}.` : "It takes none.";
    throw new UsageError(`${block.name} has no parameter "${name}". ${suggest(name, names, known)}`, at);
  }
  const options: Record<string, unknown> = {};
  for (const [name, parameter] of Object.entries(block.parameters)) {
    const value = (given as Record<string, unknown>)[name];
    if (value === undefined) {
      if (parameter.required) throw new UsageError(`${block.name} needs ${name}=. ${parameter.description}`, at);
      options[name] = structuredClone(parameter.default);
      continue;
    }
    options[name] = coerce(value, parameter);
    if (!fits(options[name], parameter)) {
      throw new UsageError(
        `${block.name}: ${name} must be ${describeType(parameter)}, not ${JSON.stringify(value)}.`,
        at,
      );
    }
  }
  return options as Options<Parameters>;
}

/** Whether a value is one of the ways to write "no". */
export function isFalse(value: unknown): boolean {
  return BOOLEANS.get(String(value).toLowerCase()) === false;
}

/** A parameter as standard JSON Schema, in which `required` belongs to the enclosing object. */
export function jsonSchema({ required: _, ...schema }: Schema): object {
  return schema;
}

/** What a parameter takes, in words. */
export function describeType(schema: Schema): string {
  const { type, items, minimum, maximum } = schema;
  if (schema.enum) return `one of ${schema.enum.join(", ")}`;
  if (type === "array")
    return items && (items.enum || items.type !== "string") ? `a list, each ${describeType(items)}` : "a list";
  const noun = { string: "text", boolean: "1 or 0", integer: "a whole number", number: "a number" }[type];
  if (minimum === undefined) return maximum === undefined ? noun : `${noun} up to ${maximum}`;
  return maximum === undefined ? `${noun} from ${minimum}` : `${noun} from ${minimum} to ${maximum}`;
}

/** Not by a library of JSON Schema, which takes longer to load than a small pipeline takes to run. */
function fits(value: unknown, schema: Schema): boolean {
  const { type, items, minimum = -Infinity, maximum = Infinity } = schema;
  if (schema.enum && !schema.enum.includes(value as string)) return false;
  if (type === "array") return Array.isArray(value) && value.every((item) => !items || fits(item, items));
  if (type === "string" || type === "boolean") return typeof value === type;
  return typeof value === "number" && value >= minimum && value <= maximum && (type === "number" || !(value % 1));
}

/** Gives a value from the command line, or from a scenario's variable, the type of its parameter, if it can have it. */
function coerce(value: unknown, { type, items }: Schema): unknown {
  if (type === "array") {
    // A comma between braces belongs to a file pattern.
    const list = typeof value === "string" ? value.split(/,(?![^{]*})/).filter(Boolean) : [value].flat();
    return items ? list.map((item) => coerce(item, items)) : list;
  }
  if (typeof value !== "string" && typeof value !== "number") return value;
  const text = String(value);
  if (type === "string") return text;
  if (type === "boolean") return BOOLEANS.get(text.toLowerCase()) ?? value;
  return text.trim() && Number.isFinite(Number(text)) ? Number(text) : value;
}
