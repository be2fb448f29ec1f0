/** What a scenario means for a server: its middle runs, and its reader and its writer give the requests' defaults. */
import { isDeepStrictEqual } from "node:util";
import { createCatalogue } from "../../../blocks/index.js";
import { Tokenize } from "../../../blocks/Tokenize.js";
import { UsageError } from "../../core/errors.js";
import { valuesFor } from "../../core/options/check.js";
import { callParameters } from "../../library/options.js";
import { OUTPUTS } from "../../library/outputs.js";
import type { AnyBlock } from "../../pipeline/blocks/block.js";
import { resolveOptions } from "../../pipeline/blocks/parameters.js";
import type { Step } from "../../pipeline/running/stage.js";
import { planScenario } from "../../pipeline/scenarios/scenario.js";
import { REPLIES, type ReplyName } from "./replies.js";

type Values = Record<string, unknown>;

export interface Plan {
  steps: Step[];
  /** The options that the steps let a request change, as the scenario has set them. */
  settings: Values;
  /** The reader's options, and those of the writer under the library's method that does its work. */
  reading: Values;
  writing: Partial<Record<keyof typeof OUTPUTS, Values>>;
  /** What `/resolve` gives unless it is asked for something else. */
  output: ReplyName;
}

const READING = ["format", "markup", "encoding"];
const REPLY_OF_WRITER: Record<string, ReplyName | undefined> = {
  WriteJSON: "json",
  WriteCoNLLU: "conllu",
  WriteHTML: "html",
  WriteResolved: "resolved",
  WriteChunks: "chunks",
};

const isWriter = ({ block }: Step) => block.writesStdout !== undefined;
const isEnd = (step: Step) => step.block.read !== undefined || isWriter(step);

export async function planService(scenario: string, values: Values, plugins?: string[]): Promise<Plan> {
  const catalogue = await createCatalogue(plugins);
  const planned = await planScenario(scenario, values, catalogue);
  const steps = middleOf(planned);
  const ends = planned.filter(isEnd);

  let output: ReplyName = "json";
  for (const name of Object.keys(values)) {
    const { [name]: _, ...others } = values;
    // The scenario may need the value, or the step that it has brought in. Then the user had no choice.
    const rest = Object.entries(others).filter(([key]) => !key.includes("."));
    const without = await planScenario(scenario, others, catalogue)
      .catch(() => planScenario(scenario, Object.fromEntries(rest), catalogue))
      .catch(() => planned);
    for (const step of ends) {
      const before = without.find(({ block }) => block === step.block);
      const changed = Object.keys(step.options).filter(
        (key) => before && !isDeepStrictEqual(before.options[key], step.options[key]),
      );
      const isChosen = isWriter(step) && (!before || changed.length > 0);
      const reply = replyOf(step);
      const ignored = changed.find((key) => !takenFrom(step).includes(key));
      if (ignored) throw noEffect(name, `${step.block.name}'s ${ignored}`);
      if (isChosen && !reply) throw noEffect(name, step.block.name);
      if (isChosen && reply) output = reply;
    }
  }

  const reader = ends.find(({ block }) => block.name === "ReadText");
  const writing = ends.flatMap((step) => {
    const method = methodOf(step);
    return method ? [[method, valuesFor(OUTPUTS[method].options, step.options)]] : [];
  });
  const settings = steps
    .filter(({ block }) => block.name === "Tokenize" || block.name === "CorefPredict")
    .flatMap(({ options }) => Object.entries(options).filter(([name]) => name in callParameters));
  return {
    steps,
    // The scenario's cast is the name of a file, which is no client's business.
    settings: Object.fromEntries(settings.map(([name, value]) => [name, name === "cast" ? undefined : value])),
    reading: Object.fromEntries(READING.map((name) => [name, reader?.options[name]])),
    writing: Object.fromEntries(writing),
    output,
  };
}

/** The steps between the readers and the writers, with Tokenize first unless they have their own. */
function middleOf(planned: Step[]): Step[] {
  const steps = planned.filter((step) => !isEnd(step));
  for (const { block } of steps) {
    if (block.scope === "document") continue;
    throw new UsageError(
      `${block.name} works on a whole corpus, so it would mix requests. Take it out of the scenario.`,
    );
  }
  const block = Tokenize as AnyBlock;
  return steps.some((step) => step.block === block) ? steps : [{ block, options: resolveOptions(block, {}) }, ...steps];
}

function replyOf({ block, options }: Step): ReplyName | undefined {
  return block.name === "WriteResolved" && options.edits ? "rewritten" : REPLY_OF_WRITER[block.name];
}

function methodOf(step: Step) {
  const reply = replyOf(step);
  return reply && REPLIES[reply].method;
}

/** The parameters of a reader or a writer that the server honours. */
function takenFrom(step: Step): string[] {
  if (step.block.name === "ReadText") return READING;
  const method = methodOf(step);
  return method ? ["edits", ...Object.keys(OUTPUTS[method].options)] : [];
}

function noEffect(name: string, what: string): UsageError {
  return new UsageError(
    `${name}= would have no effect: a server reads requests and answers them, so it has no use for ${what}. Leave it out.`,
  );
}
