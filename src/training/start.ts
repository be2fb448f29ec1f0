/** Where a run starts: from nothing, from a model, or from its own checkpoint. */
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UdcorefError } from "../core/errors.js";
import type { Reporter } from "../core/reporter.js";
import type { Manifest } from "../model/common/manifest.js";
import type { EncoderSpec } from "../model/encoders/encoder.js";
import { type Weights, weightsOf } from "../model/nn/weights.js";
import { MANIFEST, readModel } from "../model/store/folder.js";
import { locateModel } from "../model/store/locate.js";
import { type Checkpoint, checkpointFile, readCheckpoint } from "./checkpoint.js";
import { type Given, type Settings, settle } from "./settings.js";

export interface Start {
  settings: Settings;
  isFineTuning: boolean;
  checkpoint?: Checkpoint;
  /** The model so far, if there is one, and the folder from which its encoder's id counts. */
  manifest?: Manifest;
  folder?: string;
  weights: Weights;
}

/** Whether a run has written to this folder before. */
export function holdsRun(folder: string): boolean {
  return existsSync(join(folder, MANIFEST)) || existsSync(checkpointFile(folder));
}

/** Refuses, before any work, to write over a finished model. */
export function checkOutput({ output, overwrite }: Pick<Given, "output" | "overwrite">): void {
  if (overwrite || !holdsRun(output) || existsSync(checkpointFile(output))) return;
  throw new UdcorefError(
    "this folder holds a finished model. Name another output, or replace the model with overwrite=1.",
    { file: output },
  );
}

export async function startOf(given: Given, reporter: Reporter): Promise<Start> {
  const checkpoint = given.overwrite ? undefined : readCheckpoint(given.output);
  const model = checkpoint
    ? { checkpoint, manifest: checkpoint.manifest, weights: checkpoint.weights, folder: given.output }
    : given.from
      ? await readModel(await locateModel(given.from, reporter))
      : { manifest: undefined, weights: weightsOf(new Map()) };
  // A checkpoint of format 1 goes on under the defaults that it began with, which were the same with and without from=.
  const isFineTuning = checkpoint ? Boolean(checkpoint.isFineTuning) : Boolean(given.from);
  const mode = given.mode ?? model.manifest?.mode ?? "exact";
  return { ...model, isFineTuning, settings: settle({ ...given, mode }, isFineTuning) };
}

export function encoderSpec(
  { encoder, layers, table_rows, table_width }: Settings,
  addedTokens: string[],
  previous?: EncoderSpec,
): EncoderSpec {
  if (previous?.kind === "pretrained")
    return { ...previous, addedTokens: [...new Set([...(previous.addedTokens ?? []), ...addedTokens])] };
  if (previous) return previous;
  if (encoder.toLowerCase() === "hashed") return { kind: "hashed", rows: table_rows, width: table_width };
  return { kind: "pretrained", id: existsSync(encoder) ? resolve(encoder) : encoder, layers, addedTokens };
}
