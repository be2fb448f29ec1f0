/** scripts/compile-validators.js makes this module from the schema beside it. */
import type { ErrorObject } from "ajv";

/** The first way in which a value departs from the schema, if any. */
export function findFault(value: unknown): ErrorObject | undefined;
