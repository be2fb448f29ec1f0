/** A parameter's JSON Schema: the one source of its validation, its type, its help and its reference entry. */
export interface Parameter {
  readonly type: "string" | "integer" | "number" | "boolean" | "array";
  readonly description: string;
  /** A heading under which the help and the reference list it. */
  readonly group?: string;
  readonly default?: unknown;
  readonly required?: boolean;
  readonly enum?: readonly (string | number)[];
  readonly minimum?: number;
  readonly maximum?: number;
  /** For a list, which the command line separates with commas. */
  readonly items?: Omit<Parameter, "description">;
}

export type Parameters = Readonly<Record<string, Parameter>>;

/** A library call may also take what no command line can give, such as a callback or an `AbortSignal`. */
export interface Option extends Omit<Parameter, "type"> {
  readonly type: Parameter["type"] | "function" | "object";
}

type Value<P> = P extends { enum: readonly (infer Choice)[] }
  ? Choice
  : P extends { type: "array"; items: infer Item }
    ? Value<Item>[]
    : P extends { type: "boolean" }
      ? boolean
      : P extends { type: "string" }
        ? string
        : number;

/** The values of a block's parameters, with the defaults filled in. */
export type Options<P extends Parameters> = {
  -readonly [K in keyof P]: P[K] extends { default: unknown } | { required: true }
    ? Value<P[K]>
    : Value<P[K]> | undefined;
};

/** What a caller passes: any of the parameters, and a single item where a list is wanted. */
export type Arguments<P extends Parameters> = {
  [K in keyof P]?: Value<P[K]> extends (infer Item)[] ? Item | readonly Item[] : Value<P[K]>;
};

/** A parameter as standard JSON Schema, in which `required` belongs to the enclosing object. */
export function jsonSchema({ required: _, ...schema }: Omit<Parameter, "description">): object {
  return schema;
}

/** What a parameter takes, in words. */
export function describeType(schema: Omit<Option, "description">): string {
  const { type, items, minimum, maximum } = schema;
  if (schema.enum) return `one of ${schema.enum.join(", ")}`;
  if (type === "array")
    return items && (items.enum || items.type !== "string") ? `a list, each ${describeType(items)}` : "a list";
  const noun = {
    string: "text",
    boolean: "1 or 0",
    integer: "a whole number",
    number: "a number",
    function: "a function",
    object: "an object",
  }[type];
  if (minimum === undefined) return maximum === undefined ? noun : `${noun} up to ${maximum}`;
  return maximum === undefined ? `${noun} from ${minimum}` : `${noun} from ${minimum} to ${maximum}`;
}
