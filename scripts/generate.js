// Writes the files that follow from the blocks' definitions. After a change to a block: node scripts/generate.js

import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { createCatalogue } from "../dist/blocks/index.js";
import { describeScope, spell, summary } from "../dist/src/cli/help.js";
import { groupBy } from "../dist/src/core/group-by.js";
import { describeType, jsonSchema } from "../dist/src/core/options/parameter.js";
import { packagePath } from "../dist/src/disk/folders.js";
import { readerParameters } from "../dist/src/pipeline/blocks/reader.js";
import { writerParameters } from "../dist/src/pipeline/files/placement.js";
import { scenarioSchema } from "../dist/src/pipeline/scenarios/scenario-schema.js";
import { listBlocks } from "./list-blocks.js";

const NOTE = "Made by scripts/generate.js from the blocks' definitions.";
const SHARED = { Readers: readerParameters, Writers: writerParameters };

/** The contents of the generated files, by their paths. */
export async function generate() {
  const catalogue = await createCatalogue();
  const blocks = await Promise.all(catalogue.names.map((name) => catalogue.get(name)));
  return {
    ...listBlocks(),
    "docs/blocks.md": reference(blocks, catalogue.aliases),
    "scenario.schema.json": `${JSON.stringify(schema(blocks, catalogue.aliases), null, 2)}\n`,
  };
}

function reference(blocks, aliases) {
  const overview = blocks.map(({ name, description }) => [
    `[${name}](#${name.toLowerCase()})`,
    aliases[name].map(code).join(", "),
    summary(description),
  ]);
  const shared = Object.entries(SHARED).flatMap(([title, parameters]) => [
    `## ${title}`,
    `All ${title.toLowerCase()} take these parameters.`,
    parameterTable(Object.entries(parameters)),
  ]);
  const parts = [
    `<!-- ${NOTE} -->\n# Blocks`,
    "`udcoref blocks` lists the blocks, and `udcoref help Block` describes one. [Scenarios](scenarios.md) shows how to chain them.",
    table(["block", "in Udapi", "what it does"], overview),
    ...shared,
    ...blocks.flatMap(entry),
  ];
  return `${parts.join("\n\n")}\n`;
}

function entry(block) {
  const [title, shared = {}] = Object.entries(SHARED).find(([, { files }]) => files === block.parameters.files) ?? [];
  const own = Object.entries(block.parameters).filter(([name, parameter]) => parameter !== shared[name]);
  const link = title ? ` It takes the parameters of all [${title.toLowerCase()}](#${title.toLowerCase()}).` : "";
  return [
    `## ${block.name}`,
    block.description,
    describeScope(block) + link,
    ...[...groupBy(own, ([, { group }]) => group)].flatMap(([heading, some]) => [
      ...(heading ? [`### ${heading}`] : []),
      parameterTable(some),
    ]),
  ];
}

function parameterTable(parameters) {
  const rows = parameters.map(([name, parameter]) => [
    code(name),
    describeType(parameter),
    parameter.required ? "required" : code(spell(parameter.default ?? "")),
    parameter.description,
  ]);
  return table(["parameter", "takes", "default", "meaning"], rows);
}

function table(headings, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|").replaceAll("\n", " ")).join(" | ")} |`;
  return [headings, headings.map(() => "---"), ...rows].map(line).join("\n");
}

function code(text) {
  return text && `\`${text}\``;
}

/** The shape of any scenario, with the parameters of our blocks. Other names may be a plug-in's, so they pass. */
function schema(blocks, aliases) {
  const { steps } = scenarioSchema.properties;
  const references = blocks.flatMap(({ name }) =>
    [name, ...aliases[name]].map((key) => [key, { $ref: `#/definitions/${name}` }]),
  );
  const step = {
    ...steps.items,
    properties: { ...steps.items.properties, ...Object.fromEntries(references) },
    examples: blocks.map(({ name }) => name),
  };
  const definitions = blocks.map(({ name, description, parameters }) => {
    const properties = Object.fromEntries(
      Object.entries(parameters).map(([key, parameter]) => [key, parameterSchema(parameter)]),
    );
    return [name, { description, type: ["object", "null"], additionalProperties: false, properties }];
  });
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    $comment: NOTE,
    title: "udcoref scenario",
    ...scenarioSchema,
    properties: { ...scenarioSchema.properties, steps: { ...steps, items: step } },
    definitions: {
      variable: { anyOf: [{ type: "null" }, { type: "string", pattern: "\\$\\{?[A-Za-z_]" }] },
      ...Object.fromEntries(definitions),
    },
  };
}

function parameterSchema({ description, default: value, type, enum: choices, minimum, maximum, items }) {
  return { description, default: value, anyOf: forms({ type, enum: choices, minimum, maximum, items }) };
}

/** A value may also be a variable, or be spelt as on the command line. */
function forms({ items, ...parameter }) {
  const variable = { $ref: "#/definitions/variable" };
  if (items) return [{ type: "array", items: { anyOf: forms(items) } }, { type: ["string", "number", "null"] }];
  return [jsonSchema(parameter), ...(parameter.type === "boolean" ? [{ enum: [0, 1] }] : []), variable];
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const [path, content] of Object.entries(await generate())) writeFileSync(packagePath(path), content);
}
