import { silent } from "../core/reporter.js";
import type { Context } from "./block.js";

/** Fills in what a caller left out: the process's own stdin and stdout for data, and silence for all else. */
export function completeContext(given: Partial<Context> = {}): Context {
  const defaults = {
    ...silent,
    report() {},
    // Getters, since merely touching `process.stdin` opens it.
    get stdin() {
      return process.stdin;
    },
    get stdout() {
      return process.stdout;
    },
  };
  return extendContext(defaults, given);
}

/** A context that differs from `base` in the members that `changes` defines. */
export function extendContext(base: Context, changes: Partial<Context>): Context {
  const defined = Object.entries(Object.getOwnPropertyDescriptors(changes)).filter(
    ([, { get, value }]) => get || value !== undefined,
  );
  return Object.defineProperties(
    {},
    { ...Object.getOwnPropertyDescriptors(base), ...Object.fromEntries(defined) },
  ) as Context;
}
