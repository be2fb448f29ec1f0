/** The one check of options, for blocks, the library, the server and the browser. */
import { type Location, UsageError } from "../errors.js";
import { suggest } from "../suggest.js";
import { describeType, type Option } from "./parameter.js";
import { findFault } from "./value-schema.validator.js";

type Declared = Readonly<Record<string, Option>>;

/** Whose options they are, for a message. */
export interface Owner {
  name: string;
  /** What its users call one: an option, unless given. */
  noun?: string;
  at?: Location;
}

const BOOLEANS = new Map([
  ...["1", "true", "yes"].map((word) => [word, true] as const),
  ...["0", "false", "no"].map((word) => [word, false] as const),
]);

/** Refuses an unknown option and a value that an option does not take. Gives the values, each in its declared type. */
export function checkOptions<Checked>(given: unknown, declared: Declared, owner: Owner): Checked {
  const { name: caller, noun = "option", at } = owner;
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new UsageError(`${caller} takes its options as an object, not ${show(given)}.`);
  }
  const names = Object.keys(declared);
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(given)) {
    if (!names.includes(name)) {
      const known = names.length ? `It takes ${names.join(", ")}.` : "It takes none.";
      throw new UsageError(`${caller} has no ${noun} "${name}". ${suggest(name, names, known)}`, at);
    }
    if (value === undefined) continue;
    checked[name] = coerce(value, declared[name]);
    if (fits(checked[name], declared[name])) continue;
    throw new UsageError(`${caller}: ${name} must be ${describeType(declared[name])}, not ${show(value)}.`, at);
  }
  for (const [name, { required, description }] of Object.entries(declared)) {
    if (required && !(name in checked)) throw new UsageError(`${caller} needs ${name}=. ${description}`, at);
  }
  return checked as Checked;
}

/** Every option's default, which is undefined where it has none. */
export function defaultsOf(declared: Declared): Record<string, unknown> {
  return Object.fromEntries(Object.entries(declared).map(([name, option]) => [name, structuredClone(option.default)]));
}

/** Those of the values that belong to some options. */
export function valuesFor<Values extends object>(declared: Declared, values: Values): Partial<Values> {
  const entries = Object.entries(values).filter(
    ([name, value]) => Object.hasOwn(declared, name) && value !== undefined,
  );
  return Object.fromEntries(entries) as Partial<Values>;
}

/** Whether a value is one of the ways to write "no". */
export function isFalse(value: unknown): boolean {
  return BOOLEANS.get(String(value).toLowerCase()) === false;
}

function fits(value: unknown, parameter: Option): boolean {
  return parameter.type === "function" ? typeof value === "function" : !findFault({ parameter, value });
}

/** Gives a value that is spelt as on a command line the type of its option, if it can have it. */
function coerce(value: unknown, { type, items }: Omit<Option, "description">): unknown {
  // Where lists are nested, a flat one could mean one item or several.
  if (items?.type === "array") return value;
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

function show(value: unknown): string {
  return typeof value === "string" || typeof value === "object" ? JSON.stringify(value) : String(value);
}
