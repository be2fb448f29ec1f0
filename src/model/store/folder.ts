/** Model folders: `model.json` and `model.safetensors`. */
import { existsSync, statSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { writeAtomically } from "../../disk/atomic.js";
import { digestOf, notedDigestOf } from "../../disk/digest.js";
import { damaged, type Manifest, parseManifest } from "../common/manifest.js";
import type { StoredModel } from "../model.js";
import type { Weights } from "../nn/weights.js";
import { openSafetensors, writeSafetensors } from "./tensor-file.js";

export const MANIFEST = "model.json";
export const WEIGHTS = "model.safetensors";
/** What a folder may hold of an encoder that lives in it. */
export const ENCODER_FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "spiece.model", "vocab.txt"];
/** Checking a larger file would delay every start by a second or more. Its length and layout are still checked. */
const LARGEST_CHECKED = 200e6;

export type Storage = "F32" | "F16" | "I8";

export async function readManifest(folder: string): Promise<Manifest> {
  const file = join(folder, MANIFEST);
  return parseManifest(new TextDecoder().decode(await readFile(file)), file);
}

export async function readModel(folder: string, known?: Manifest): Promise<StoredModel> {
  const manifest = known ?? (await readManifest(folder));
  const check = async (name: string, digest: string | undefined, cause: string) => {
    const file = join(folder, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw damaged(file, "this file is missing");
    if (digest && stats.size <= LARGEST_CHECKED && (await notedDigestOf(file)) !== digest) throw damaged(file, cause);
  };
  const file = join(folder, WEIGHTS);
  if (!existsSync(file)) throw damaged(file, "its weights are missing");
  const weights = openSafetensors(file);
  await Promise.all([
    check(WEIGHTS, manifest.sha256, `its weights are not those that ${MANIFEST} describes`),
    ...Object.entries(manifest.files ?? {}).map(([name, digest]) =>
      check(name, digest, "this file is cut short or altered"),
    ),
  ]);
  return { folder, manifest, weights };
}

/** An encoder's own files must be in the folder by now, as their digests are noted. */
export async function writeModel(
  folder: string,
  manifest: Manifest,
  weights: Weights,
  dtype: Storage = "F32",
): Promise<void> {
  await writeSafetensors(join(folder, WEIGHTS), weights, { dtype });
  const { encoder } = manifest;
  const own =
    encoder.kind === "pretrained" && encoder.id === "."
      ? ENCODER_FILES.filter((name) => existsSync(join(folder, name)))
      : [];
  const digests = await Promise.all(own.map(async (name) => [name, await digestOf(join(folder, name))]));
  const files = own.length > 0 ? Object.fromEntries(digests) : undefined;
  await writeManifest(folder, { ...manifest, sha256: await digestOf(join(folder, WEIGHTS)), files });
}

export function writeManifest(folder: string, manifest: Manifest): Promise<void> {
  const json = `${JSON.stringify(manifest, null, 2)}\n`;
  return writeAtomically(join(folder, MANIFEST), (temporary) => writeFile(temporary, json));
}
