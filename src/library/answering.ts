/** Node, the browser and the server share this, so it imports nothing of Node's. */
import { checkOptions, valuesFor } from "../core/options/check.js";
import type { Extractors } from "../text/sources/streaming.js";
import { type Call, type CallQueue, type Finding, type Read, readApart } from "./call-queue.js";
import { isListOfTexts, readerOf } from "./inputs.js";
import { callOptions, type ResolveOptions } from "./options.js";
import { OUTPUTS, type Output, type OutputName } from "./outputs.js";

/**
 * The one way through: source, text, words, network, people, answer.
 * @param options Checked already. `finish` gets those that are its `own`, and the engine the others.
 */
export async function answer<Result>(
  queue: CallQueue,
  read: Read,
  own: Output["options"],
  options: Call,
  finish: (findings: Finding[], options: never) => Result,
): Promise<Result> {
  const others = Object.entries(options).filter(([name]) => !Object.hasOwn(own, name));
  return finish(await queue.run(read, Object.fromEntries(others)), valuesFor(own, options) as never);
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
  { signal, extractors = {} }: { signal?: AbortSignal; extractors?: Extractors } = {},
): Promise<unknown> {
  const output: Output = OUTPUTS[name];
  // `texts.map(coref.resolve)` passes an index.
  const unchecked = typeof given === "number" ? {} : (given ?? {});
  const options = checkOptions<ResolveOptions>(unchecked, { ...callOptions, ...output.options }, { name });
  const isList = isListOfTexts(input);
  const readers = (isList ? input : [input]).map((one) => readerOf(name, one, options, extractors));
  const readAll: Read = async (warn) =>
    (await Promise.all(readers.map((read) => readApart(async (own) => [await read(own)], warn)))).flat();
  const make = (findings: Finding[], own: never) => findings.map((finding) => output.make(finding, own));
  const results = await answer(queue, readAll, output.options, { signal, ...options }, make);
  return isList ? results : results[0];
}
