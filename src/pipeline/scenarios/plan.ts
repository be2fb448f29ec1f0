import { type Location, UsageError } from "../../core/errors.js";
import { suggest } from "../../core/suggest.js";
import type { Catalogue } from "../blocks/catalogue.js";
import { resolveOptions } from "../blocks/parameters.js";
import type { Step } from "../running/stage.js";

/** A step as the user wrote it. */
export interface Call {
  name: string;
  given: Record<string, unknown>;
  at?: Location;
}

/** Splits `name=value` at its first equals sign; a word without one gives nothing. */
export function splitAssignment(word: string): [name: string, value: string] | undefined {
  const at = word.indexOf("=");
  return at < 0 ? undefined : [word.slice(0, at), word.slice(at + 1)];
}

/** Reads `Block key=value ... Block ...`, which may go on from earlier calls. */
export function parseCalls(words: string[], earlier: Call[] = []): Call[] {
  const calls = earlier.map((call) => ({ ...call }));
  for (const word of words) {
    const [key, value] = splitAssignment(word) ?? [];
    if (key === undefined) calls.push({ name: word, given: {} });
    else if (calls.length) calls[calls.length - 1].given = { ...calls[calls.length - 1].given, [key]: value };
    else throw new UsageError(`${word} stands before any block. Put it after its block, as in: ReadCoNLLU ${word}`);
  }
  return calls;
}

/**
 * Checks every call against its block. Without a reader among them, CoNLL-U is read from stdin.
 * @param overrides Values by `Block.parameter`, for every step of that block.
 */
export async function planSteps(
  calls: Call[],
  catalogue: Catalogue,
  overrides: Record<string, unknown> = {},
): Promise<Step[]> {
  const found: ({ block: Step["block"] } & Omit<Call, "name">)[] = [];
  for (const { name, given, at } of calls) found.push({ block: await catalogue.get(name, at), given, at });
  if (!found.some(({ block }) => block.read)) found.unshift({ block: await catalogue.get("ReadCoNLLU"), given: {} });
  for (const [key, value] of Object.entries(overrides)) {
    const name = key.slice(0, key.lastIndexOf("."));
    const stepsOf = (wanted?: string) => found.filter(({ block }) => block.name === wanted);
    const matching = stepsOf(catalogue.nameOf(name));
    if (!matching.length) {
      const names = [...new Set(found.map(({ block }) => block.name))];
      throw new UsageError(`The scenario has no step ${name}. ${suggest(name, names, `It has ${names.join(", ")}.`)}`);
    }
    for (const step of matching)
      Object.assign(step, { given: { ...step.given, [key.slice(name.length + 1)]: value }, at: undefined });
  }
  const steps = found.map(({ block, given, at }) => ({ block, options: resolveOptions(block, given, at) }));
  for (const [index, { block, options }] of steps.entries()) {
    for (const [name, value] of Object.entries(block.readerOptions?.(options) ?? {})) {
      const readers = steps.slice(0, index).filter((step) => step.block.read && name in step.options);
      for (const reader of readers) Object.assign(reader.options, { [name]: value });
    }
  }
  return steps;
}
