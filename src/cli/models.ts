import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { printableLine } from "../core/printable.js";
import { measuredLanguages } from "../model/common/styles.js";
import type { StoredModel } from "../model/model.js";
import { isDownloaded } from "../model/store/encoders.js";
import { readModel } from "../model/store/folder.js";
import { locateModel, SHIPPED } from "../model/store/locate.js";
import type { Context } from "../pipeline/blocks/block.js";
import { parseCommand } from "./flags.js";

const [LABEL_WIDTH, LINE_WIDTH] = [13, 100];

/** `udcoref models`: what each model knows, and whether it is ready. It downloads no encoder. */
export async function main(argv: string[], context: Context): Promise<void> {
  const command = new Command("udcoref models")
    .description("List the models with their styles, languages, licences and sizes, and what is downloaded.")
    .argument("[models...]", `the model folders to describe (default: ${SHIPPED.join(", ")})`);
  if (!parseCommand(command, argv, context)) return;
  const entries: string[] = [];
  for (const name of command.args.length > 0 ? command.args : SHIPPED) {
    const facts = Object.entries(await factsOf(await readModel(await locateModel(name, context))));
    const lines = facts.flatMap(([label, value]) => (value ? wrapped(`  ${label}`, printableLine(value)) : []));
    entries.push([name === SHIPPED[0] ? `${name} (the default)` : printableLine(name), ...lines, ""].join("\n"));
  }
  context.stdout.write(entries.join("\n"));
}

async function factsOf(model: StoredModel) {
  const { encoder, corpora, aliases = {}, license, download } = model.manifest;
  const bytes = readdirSync(model.folder).reduce((sum, name) => sum + statSync(join(model.folder, name)).size, 0);
  const borrowed = encoder.kind === "pretrained" && encoder.id !== "." ? encoder : undefined;
  const state =
    borrowed && ((await isDownloaded(model)) ? "downloaded" : "not downloaded yet; the first use does that");
  return {
    size: `${(bytes / 1e6).toFixed(1)} MB`,
    encoder: borrowed
      ? [borrowed.id, download && `${download} MB`, state].filter(Boolean).join(", ")
      : "included; nothing to download",
    licence: license,
    languages: measuredLanguages(model.manifest).join(", "),
    styles: [...corpora, ...Object.entries(aliases).map(([alias, corpus]) => `${alias} (as ${corpus})`)].join(", "),
  };
}

/** Breaks a list after its commas. */
function wrapped(label: string, list: string): string[] {
  const lines = [label.padEnd(LABEL_WIDTH - 1)];
  for (const [index, item] of list.split(/(?<=,) /).entries()) {
    if (index > 0 && lines[lines.length - 1].length + item.length >= LINE_WIDTH)
      lines.push(" ".repeat(LABEL_WIDTH - 1));
    lines[lines.length - 1] += ` ${item}`;
  }
  return lines;
}
