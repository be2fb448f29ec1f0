import { UsageError } from "../../core/errors.js";

/** The regular expression that a parameter gives. */
export function compilePattern(parameter: string, source: string): RegExp {
  try {
    return new RegExp(source);
  } catch (error) {
    throw new UsageError(`${parameter}= is not a regular expression (${error}). Put \\ before brackets that are text.`);
  }
}
