import { type Location, UsageError } from "../../core/errors.js";
import { checkOptions, isFalse } from "../../core/options/check.js";
import { suggest } from "../../core/suggest.js";
import type { Catalogue } from "../blocks/catalogue.js";
import type { Step } from "../running/stage.js";
import { type Call, parseCalls, planSteps, splitAssignment } from "./plan.js";
import { readScenario, type ScenarioFile } from "./scenario-file.js";
import { type Scenario, scenarioSchema } from "./scenario-schema.js";
import { findFault } from "./scenario-schema.validator.js";

type Values = Record<string, unknown>;

/** Reads `name=value` words. */
export function parseValues(words: string[]): Values {
  const pairs = words.map((word) => {
    const pair = splitAssignment(word);
    if (pair) return pair;
    throw new UsageError(`After a scenario come only name=value and Block.parameter=value, not "${word}".`);
  });
  return Object.fromEntries(pairs);
}

/** A scenario whose shape is checked: a file, the name of a shipped one, or the content itself. */
export async function openScenario(scenario: string | Scenario): Promise<ScenarioFile & { content: Scenario }> {
  const file =
    typeof scenario === "string"
      ? await readScenario(scenario)
      : { content: scenario, folder: ".", locate: () => undefined };
  const fault = findFault(file.content);
  if (!fault) return { ...file, content: file.content as Scenario };
  const path = fault.instancePath.split("/").slice(1);
  const key = fault.params.additionalProperty;
  if (key !== undefined) {
    const { properties } = path.length ? scenarioSchema.properties.variables.additionalProperties : scenarioSchema;
    const known = Object.keys(properties).filter((name) => name !== "$schema");
    const remedy = suggest(key, known, `Use ${known.join(", ")}.`);
    throw new UsageError(`the key "${key}" is unknown. ${remedy}`, file.locate([...path, key]));
  }
  const causes: Record<string, string> = {
    "": 'a scenario needs "steps:", a list of blocks.',
    version: "this version of the scenario format is unknown. Update udcoref.",
    steps: STEP_FORM,
    variables: 'each variable is written like "a: {default: 1, description: …}", or "a: {required: true}".',
  };
  const cause = causes[path[0] ?? ""] ?? `${path.join(".")} ${fault.message}.`;
  throw new UsageError(cause, file.locate(path));
}

const STEP_FORM =
  'steps are a list, each like "- Block" or "- Block: {parameter: value}", with "if:" beside it if wanted.';

/**
 * A scenario's steps, checked. Its plug-ins join the catalogue.
 * @param values By a variable's name, or by `Block.parameter`.
 * @param more Words of a command line that go on after the last step.
 */
export async function planScenario(
  scenario: string | Scenario,
  values: Values,
  catalogue: Catalogue,
  more: string[] = [],
): Promise<Step[]> {
  const { content, folder, locate } = await openScenario(scenario);
  const given = Object.entries(values);
  const variables = bindVariables(content, Object.fromEntries(given.filter(([name]) => !name.includes("."))));
  for (const plugin of content.plugins ?? []) await catalogue.addPlugin(plugin, folder);
  const passed = referencesIn(content.steps.map((step) => (typeof step === "string" ? step : { ...step, if: null })));
  const calls = content.steps.flatMap((step, index) => toCalls(step, variables, passed, locate(["steps", index])));
  const overrides = Object.fromEntries(given.filter(([name]) => name.includes(".")));
  return planSteps(parseCalls(more, calls), catalogue, overrides);
}

function bindVariables({ variables = {} }: Scenario, given: Values): Map<string, unknown> {
  const names = Object.keys(variables);
  for (const name of Object.keys(given)) {
    if (names.includes(name)) continue;
    const known = `${names.length ? `It has ${names.join(", ")}. ` : ""}Block.${name}= sets a parameter of a step.`;
    throw new UsageError(`The scenario has no variable "${name}". ${suggest(name, names, known)}`);
  }
  return new Map(
    Object.entries(variables).map(([name, variable]) => {
      const value = given[name] === "" ? undefined : (given[name] ?? variable?.default);
      if (value !== undefined || !variable?.required) return [name, value];
      throw new UsageError(`The scenario needs ${name}=. ${variable.description ?? ""}`.trim());
    }),
  );
}

/**
 * The step's call, or none if its condition fails.
 * @param passed The variables that steps take values from. As a condition, such a one may hold anything, such as a path.
 */
function toCalls(
  step: Scenario["steps"][number],
  variables: Map<string, unknown>,
  passed: string[],
  at?: Location,
): Call[] {
  const { if: condition = true, ...rest } = typeof step === "string" ? { [step]: null } : step;
  const blocks = Object.entries(rest);
  if (blocks.length !== 1 || blocks[0][0].includes("=")) throw new UsageError(STEP_FORM, at);
  const [[block, parameters]] = blocks;
  const [name, wanted] = [fill(block, variables, at), fill(condition, variables, at)];
  const given = Object.entries(parameters ?? {}).map(([key, value]) => [key, fill(value, variables, at)]);
  if (name === undefined || wanted === undefined || isFalse(wanted)) return [];
  const used = referencesIn(condition);
  if (!used.some((variable) => passed.includes(variable))) {
    const key = used[0] ?? "if";
    checkOptions({ [key]: wanted }, { [key]: { type: "boolean", description: "" } }, { name: String(name), at });
  }
  return [{ name: String(name), given: Object.fromEntries(given), at }];
}

const REFERENCE = /\$(?:\$|([A-Za-z_]\w*)|\{([A-Za-z_]\w*)\})/g;

function referencesIn(value: unknown): string[] {
  return [...JSON.stringify(value).matchAll(REFERENCE)].flatMap(([, bare, braced]) => bare ?? braced ?? []);
}

/** Puts in the variables. A value that is only a reference keeps its type; one that names an unset variable is unset. */
function fill(value: unknown, variables: Map<string, unknown>, at?: Location): unknown {
  if (Array.isArray(value)) {
    const items = value.flatMap((item) => fill(item, variables, at) ?? []);
    return items.length || !value.length ? items : undefined;
  }
  if (typeof value !== "string") return value ?? undefined;
  const used: unknown[] = [];
  const text = value.replace(REFERENCE, (reference, bare, braced) => {
    const name = bare ?? braced;
    if (name !== undefined && !variables.has(name)) {
      const remedy = suggest(name, variables.keys(), 'Declare it under "variables:", or write $$ for a dollar sign.');
      throw new UsageError(`${reference} is not a variable. ${remedy}`, at);
    }
    used.push(name === undefined ? "$" : variables.get(name));
    return String(used.at(-1));
  });
  if (used.includes(undefined)) return undefined;
  return used.length === 1 && text === String(used[0]) ? used[0] : text;
}
