import type { Context } from "./block.js";
import { BlockStage, chain, disposeAll, type Stage, type Step } from "./stage.js";

/** Starts every block, so that a bad model or path fails before any output, and then sends the documents through. */
export async function runSteps(steps: Step[], context: Context): Promise<void> {
  const stages: Stage[] = [];
  try {
    for (const step of steps) stages.push(await BlockStage.start(step, context));
    for await (const _ of chain(stages, []));
    for (const stage of stages) await stage.end();
  } finally {
    await disposeAll(stages);
  }
}
