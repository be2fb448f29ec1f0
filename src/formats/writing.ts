/** What a writer keeps through all the files of a run, under its options. */

import { onePer } from "../core/memo.js";
import { EntityNumbering } from "../core/numbering.js";
import type { Reporter } from "../core/reporter.js";

/** The ids of new entities run on from file to file. */
export const numberingOf = onePer(() => new EntityNumbering());

const warningsOf = onePer(() => new Set<string>());

/** Gives each warning once in a run of the writer that has these options, however many documents have it. */
export function warnOnce(warning: string | undefined, options: object, reporter: Reporter): void {
  if (warning === undefined || warningsOf(options).has(warning)) return;
  warningsOf(options).add(warning);
  reporter.warn(warning);
}
