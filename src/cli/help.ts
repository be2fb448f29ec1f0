import { groupBy } from "../core/group-by.js";
import { describeType } from "../core/options/parameter.js";
import type { AnyBlock } from "../pipeline/blocks/block.js";
import type { Catalogue } from "../pipeline/blocks/catalogue.js";
import { openScenario } from "../pipeline/scenarios/scenario.js";
import { findScenario, shippedScenarios } from "../pipeline/scenarios/scenario-file.js";

const WIDTH = 100;

export async function listBlocks(catalogue: Catalogue): Promise<string> {
  const blocks = await Promise.all(catalogue.names.map((name) => catalogue.get(name)));
  const rows = blocks.map(({ name, description }) => [name, summary(description) + udapiNames(catalogue, name)]);
  return `${table(rows)}\n"udcoref help Block" gives a block's parameters.\n`;
}

export async function listScenarios(): Promise<string> {
  const rows = [];
  for (const name of shippedScenarios()) rows.push([name, summary((await openScenario(name)).content.description)]);
  return `${table(rows)}\n"udcoref help SCENARIO" gives a scenario's variables.\n`;
}

/** The help of a block or a scenario. */
export async function describe(name: string, catalogue: Catalogue): Promise<string> {
  if (!catalogue.nameOf(name) && findScenario(name)) return describeScenario(name);
  const block = await catalogue.get(name);
  const groups = groupBy(Object.entries(block.parameters), ([, { group }]) => group);
  const sections = Array.from(groups, ([title = "Parameters", parameters]) => {
    const rows = parameters.map(([key, parameter]) => [
      `${key}=`,
      `${parameter.description} (${[describeType(parameter), ...describeDefault(parameter)].join("; ")})`,
    ]);
    return `\n${title}:\n${table(rows)}`;
  });
  const about = `${block.name}: ${block.description}\n\n${describeScope(block)}${udapiNames(catalogue, block.name)}`;
  return `${wrap(about, 0)}\n${sections.join("")}`;
}

export async function describeScenario(name: string): Promise<string> {
  const { description = "", variables = {} } = (await openScenario(name)).content;
  const rows = Object.entries(variables).map(([key, variable]) => [
    `${key}=`,
    [variable?.description ?? "", ...describeDefault(variable ?? {}).map((text) => `(${text})`)].join(" ").trim(),
  ]);
  const usage = `udcoref run ${name} [name=value ...] [Block.parameter=value ...]`;
  const listing = rows.length > 0 ? `Variables:\n${table(rows)}`.trimEnd() : "";
  return `${[usage, wrap(description.trim(), 0), listing, `File: ${findScenario(name)}`].filter(Boolean).join("\n\n")}\n`;
}

export function summary(description = ""): string {
  return description.trim().split("\n\n")[0].replaceAll("\n", " ");
}

export function describeScope({ scope }: AnyBlock): string {
  return scope === "document"
    ? "It treats each document on its own, so --jobs can run it in parallel."
    : "It runs in one process, and sees every document in order.";
}

/** A value as the command line spells it. */
export function spell(value: unknown): string {
  return typeof value === "boolean" ? String(Number(value)) : String(value);
}

function describeDefault({ default: value, required }: { default?: unknown; required?: boolean }): string[] {
  if (value !== undefined && spell(value)) return [`default ${spell(value)}`];
  return required ? ["required"] : [];
}

function udapiNames({ aliases }: Catalogue, name: string): string {
  return aliases[name]?.length ? ` In Udapi: ${aliases[name].join(", ")}.` : "";
}

function table(rows: string[][]): string {
  const indent = rows.reduce((widest, [term]) => Math.max(widest, term.length), 0) + 4;
  return rows.map(([term, text]) => `${(`  ${term}`.padEnd(indent) + wrap(text, indent)).trimEnd()}\n`).join("");
}

function wrap(text: string, indent: number): string {
  const overlong = new RegExp(`(?=.{${WIDTH - indent + 1}})(.{1,${WIDTH - indent}}) `, "g");
  return text.replace(overlong, "$1\n").replaceAll("\n", `\n${" ".repeat(indent)}`);
}
