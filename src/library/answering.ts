/** Node, the browser and the server share this, so it imports nothing of Node's. */
import { checkOptions, valuesFor } from "../core/options/check.js";
import type { Call, CallQueue, Read } from "./call-queue.js";
import { isListOfTexts, readerOf } from "./inputs.js";
import { callOptions, type ResolveOptions } from "./options.js";
import { OUTPUTS, type Output, type OutputName } from "./outputs.js";

/**
 * The one way through: source, text, words, network, people, answer.
 * @param options Checked already. The output takes its own, and the engine the others.
 */
export async function answer<Result>(
  queue: CallQueue,
  read: Read,
  output: Output<never, Result>,
  options: Call,
): Promise<Result[]> {
  const others = Object.entries(options).filter(([name]) => !Object.hasOwn(output.options, name));
  const findings = await queue.run(read, Object.fromEntries(others));
  return findings.map((finding) => output.make(finding, valuesFor(output.options, options) as never));
}

/**
 * A method's call, as a program makes it.
 * @param signal Stands in for the program's own, which cannot come to a worker among the options.
 */
export async function callMethod(
  queue: CallQueue,
  name: OutputName,
  input: unknown,
  given?: unknown,
  signal?: AbortSignal,
): Promise<unknown> {
  const output: Output = OUTPUTS[name];
  // `texts.map(coref.resolve)` passes an index.
  const unchecked = typeof given === "number" ? {} : (given ?? {});
  const options = checkOptions<ResolveOptions>(unchecked, { ...callOptions, ...output.options }, { name });
  const isList = isListOfTexts(input);
  const readers = (isList ? input : [input]).map((one) => readerOf(name, one, options));
  const readAll: Read = (warn) => Promise.all(readers.map(async (read) => read(warn)));
  const results = await answer(queue, readAll, output, {
    signal,
    ...options,
  });
  return isList ? results : results[0];
}
