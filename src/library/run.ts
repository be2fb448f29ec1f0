import { createCatalogue } from "../../blocks/index.js";
import type { Context } from "../pipeline/blocks/block.js";
import { completeContext } from "../pipeline/blocks/context.js";
import { Transaction } from "../pipeline/files/transaction.js";
import type { Scale } from "../pipeline/jobs/scale.js";
import { runSteps } from "../pipeline/running/runner.js";
import type { Scenario, Value } from "../pipeline/scenarios/scenario-schema.js";

export interface RunOptions extends Scale, Partial<Context> {
  /** By a variable's name, or by `Block.parameter`. */
  values?: Record<string, Value | undefined>;
  /** Files and npm packages with further blocks. */
  plugins?: string[];
}

/**
 * Runs a scenario: a YAML or JSON file, the name of a shipped one, or an object of the same shape.
 * Gives what its blocks report, such as Evaluate's table.
 */
export async function run(scenario: string | Scenario, options: RunOptions = {}): Promise<{ report: string }> {
  const { values = {}, plugins, jobs, queue, retries, keepGoing, resume, ...surroundings } = options;
  const { planScenario } = await import("../pipeline/scenarios/scenario.js");
  const catalogue = await createCatalogue(plugins);
  const steps = await planScenario(scenario, values, catalogue);
  const transaction = new Transaction();
  if (typeof scenario === "string") transaction.inputs.protectFile(scenario);
  let report = "";
  const context = completeContext({
    ...surroundings,
    transaction,
    report(text) {
      report += text.replace(/\n?$/, "\n");
      surroundings.report?.(text);
    },
  });
  await runSteps(steps, catalogue, context, { jobs, queue, retries, keepGoing, resume });
  return { report };
}
