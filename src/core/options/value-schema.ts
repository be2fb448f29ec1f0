const TYPES = ["string", "integer", "number", "boolean", "array", "object"];
/** A cast is a list of lists. */
const DEEPEST_LIST = 2;

/** Holds a value to the keywords of the parameter at `pointer`. ajv ignores a `$data` that leads nowhere. */
function heldTo(pointer: string, depth: number): object {
  const keyword = (name: string) => ({ $data: `${pointer}/${name}` });
  return {
    enum: keyword("enum"),
    minimum: keyword("minimum"),
    maximum: keyword("maximum"),
    ...(depth > 0 && { items: heldTo(`${pointer}/items`, depth - 1) }),
  };
}

/** `type` takes no `$data`, so each type is a condition. `wrap` puts a schema of the list's items in its place. */
function typeRules(depth: number, wrap = (schema: object, _isParameter: boolean) => schema): object[] {
  const own = TYPES.map((type) => ({
    if: { properties: { parameter: wrap({ properties: { type: { const: type } } }, true) } },
    // biome-ignore lint/suspicious/noThenProperty: a keyword of JSON Schema
    then: { properties: { value: wrap({ type }, false) } },
  }));
  const inItems = (items: object, isParameter: boolean) =>
    wrap(isParameter ? { required: ["items"], properties: { items } } : { items }, isParameter);
  return depth > 0 ? [...own, ...typeRules(depth - 1, inItems)] : own;
}

/**
 * Holds `{ parameter, value }` if the value is one that the parameter takes. The parameter comes as data, so one
 * validator, compiled ahead of time, serves all options, those of a plug-in's blocks too.
 */
export const valueSchema = {
  allOf: typeRules(DEEPEST_LIST),
  properties: { value: heldTo("/parameter", DEEPEST_LIST) },
};
