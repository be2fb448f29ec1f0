import { fileURLToPath } from "node:url";
import { UdcorefError, UsageError } from "../../core/errors.js";
import { silent } from "../../core/reporter.js";
import type { Catalogue } from "../blocks/catalogue.js";
import { type Context, extendContext } from "../blocks/context.js";
import { errorCode } from "../files/failures.js";
import { Transaction } from "../files/transaction.js";
import { warnOfStaleRejects } from "../jobs/rejects.js";
import type { Scale } from "../jobs/scale.js";
import { Rate } from "./rate.js";
import {
  BlockStage,
  chain,
  type Documents,
  disposeAll,
  filesWritten,
  type Stage,
  type Step,
  takesStdout,
} from "./stage.js";

/** Starts every block, so that a bad model or path fails before any output, and then sends the documents through. */
export async function runSteps(steps: Step[], catalogue: Catalogue, caller: Context, scale: Scale = {}): Promise<void> {
  const input = { total: 0, read: 0 };
  const transaction = caller.transaction ?? new Transaction();
  for (const plugin of catalogue.plugins)
    if (plugin.startsWith("file:")) transaction.inputs.protectFile(fileURLToPath(plugin));
  const context = extendContext(caller, { input, transaction });
  const { jobs, queue, keepGoing, resume } = scale;
  const coordinator =
    jobs !== undefined || queue !== undefined || keepGoing || resume
      ? new (await import("../jobs/coordinator.js")).Coordinator(catalogue, context, scale)
      : undefined;
  const stages: Stage[] = [];
  try {
    for (const part of (await coordinator?.arrange(steps)) ?? steps) {
      stages.push(await ("block" in part ? BlockStage.start(part, contextOf(part, steps, context)) : part.prepare()));
    }
    transaction.check();
    // A bar would tear the lines that a writer puts on the same screen.
    const shared = takesStdout(steps) && (context.stdout as NodeJS.WriteStream).isTTY;
    await drain(chain(stages, []), input, shared ? silent : context);
    await coordinator?.closeRejects();
    for (const stage of stages) await stage.end();
    await transaction.commit();
    const [output] = filesWritten(steps);
    if (output || keepGoing) warnOfStaleRejects(output, transaction, context);
    coordinator?.finish();
  } catch (error) {
    context.signal?.throwIfAborted();
    if (error instanceof UsageError) coordinator?.refuse();
    const [lost] = filesWritten(steps);
    if (errorCode(error) !== "EPIPE" || !lost) throw error;
    throw new UdcorefError(
      `Stdout was closed before the end, so ${lost} was not written. Do not pipe the output into a program that stops reading early, such as head.`,
    );
  } finally {
    await disposeAll([coordinator, transaction, ...stages]);
  }
}

function contextOf(step: Step, steps: Step[], context: Context): Context {
  const next = step.block.read && steps.slice(steps.indexOf(step)).find(({ block }) => !block.read);
  return next?.block.takesFaults ? extendContext(context, { keepsFaults: true }) : context;
}

const counted = (count: number) => String(Math.round(count)).replace(/\B(?=(\d{3})+$)/g, ",");

async function drain(
  documents: Documents,
  input: { total: number; read: number },
  reporter: Pick<Context, "progress">,
) {
  const progress = reporter.progress("Documents", Number.isFinite(input.total) ? input.total : undefined);
  const rate = new Rate();
  let [count, words] = [0, 0];
  rate.measure(words);
  try {
    for await (const document of documents) {
      words += document.wordCount;
      const speed = counted(rate.measure(words));
      progress.update(input.read, `${counted(++count)} done, ${counted(words)} words, ${speed} words/s`);
    }
  } finally {
    progress.stop();
  }
}
