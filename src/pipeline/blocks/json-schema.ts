import { Ajv, type ErrorObject } from "ajv";

const ajv = new Ajv({ meta: false, validateSchema: false, strict: false });

/** The first way in which a value departs from a schema, if any. */
export function findFault(value: unknown, schema: object): ErrorObject | undefined {
  return ajv.validate(schema, value) ? undefined : ajv.errors?.[0];
}
