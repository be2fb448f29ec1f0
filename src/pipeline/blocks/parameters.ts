import type { Location } from "../../core/errors.js";
import { checkOptions, defaultsOf } from "../../core/options/check.js";
import type { AnyBlock, Options, Parameters } from "./definition.js";

/** Checks the values given to a block against its schema, reads those given as text, and fills in the defaults. */
export function resolveOptions({ name, parameters }: AnyBlock, given: object, at?: Location): Options<Parameters> {
  const checked = checkOptions<object>(given, parameters, { name, noun: "parameter", at });
  return { ...defaultsOf(parameters), ...checked } as Options<Parameters>;
}
