/** All that a killed run needs to go on, in one safetensors file, so that it is replaced as a whole or not at all. */
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, isAbsolute, join } from "node:path";
import type { Document } from "../core/document.js";
import { UdcorefError } from "../core/errors.js";
import type { Manifest } from "../model/common/manifest.js";
import { overlay, type Weights } from "../model/nn/weights.js";
import { openSafetensors, writeSafetensors } from "../model/store/tensor-file.js";
import { type Corpora, wordsIn } from "./corpora.js";
import { fixedSettings, type Settings } from "./settings.js";
import { loaded } from "./shelf.js";

/** The version of the checkpoint's format. Every later release opens this one and the earlier ones. */
const CHECKPOINT_FORMAT = 2;
/** The settings that may name a folder, which may be elsewhere when a run goes on. */
const PATHS = ["from", "encoder"];
/** What a user calls the entries of a run that are digests. */
const DIGESTS: Record<string, string> = { trainDigest: "training data", devDigest: "dev data" };

/** One line of the log. */
export interface Epoch {
  epoch: number;
  steps: number;
  seconds: number;
  wordsPerSecond: number;
  /** The mean of each term over the epoch. */
  loss: Record<string, number>;
  /** CoNLL on each dev set, and their mean. */
  dev: Record<string, number>;
  mean?: number;
}

export interface Position {
  steps: number;
  examples: number;
  seconds: number;
  random: number;
  /** The starting model's scores, in fine-tuning with dev sets. */
  start?: Epoch;
  epochs: Epoch[];
  /** Where the second phase began, once it has. */
  second?: Milestone;
}

export interface Milestone {
  steps: number;
  examples: number;
  seconds: number;
  epochs: number;
}

export interface Checkpoint {
  /** The settings and the data that the run began with. */
  run: Record<string, unknown>;
  isFineTuning?: boolean;
  manifest: Manifest;
  position: Position;
  weights: Weights;
  /** What the trained weights were in the starting model, if the run stays close to it. */
  reference?: Weights;
  moments: Weights;
}

export function checkpointFile(folder: string): string {
  return join(folder, "checkpoint.safetensors");
}

export function describeRun(settings: Settings, { train, dev }: { train: Corpora; dev: Corpora }): Checkpoint["run"] {
  const run = fixedSettings(settings);
  for (const name of PATHS) if (isAbsolute(`${run[name]}`)) run[name] = basename(`${run[name]}`);
  return { ...run, data: sizesOf(train), dev: sizesOf(dev), trainDigest: digestOf(train), devDigest: digestOf(dev) };
}

function sizesOf(corpora: Corpora): string {
  return [...corpora].map(([corpus, documents]) => `${corpus} (${wordsIn(documents)} words)`).join(", ") || "none";
}

/** Of the words and their annotation. The files' names and order, and the entities' ids, do not count. */
function digestOf(corpora: Corpora): string {
  const digest = (value: unknown) => createHash("sha256").update(JSON.stringify(value)).digest("hex");
  return digest(
    [...corpora.values()].map((documents) => documents.map((kept) => digest(contentOf(loaded(kept)))).sort()),
  );
}

function contentOf({ sentences, entities }: Document): unknown {
  const words = sentences.map(({ nodes }) =>
    nodes.map(({ form, upos, feats, head, deprel, deps }) => [form, upos, feats, head, deprel, deps]),
  );
  const chains = entities.map(({ type = "", mentions }) => {
    const spans = mentions.map(
      ({ sentence, nodes, head }) => `${sentence.index} ${nodes.map(({ id }) => id)} ${head.id}`,
    );
    return [type, ...spans.sort()].join("|");
  });
  return [words, chains.sort()];
}

/** Only the settings that both know are compared, so that a release with other settings can still go on from it. */
export function checkRun(checkpoint: Checkpoint, run: Checkpoint["run"], folder: string): void {
  const essence = (name: string, value: unknown) => (PATHS.includes(name) ? basename(`${value}`) : `${value}`);
  const changed = Object.entries(checkpoint.run).find(
    ([name, value]) => name in run && essence(name, value) !== essence(name, run[name]),
  );
  if (!changed) return;
  const what = DIGESTS[changed[0]] ? `other words or annotation in its ${DIGESTS[changed[0]]}` : changed.join("=");
  throw new UdcorefError(`this run began with ${what}. Give that again to go on, or start anew with overwrite=1.`, {
    file: checkpointFile(folder),
  });
}

export function writeCheckpoint(folder: string, { weights, reference, moments, ...state }: Checkpoint): Promise<void> {
  const parts = Object.entries({ weights, reference, moments }).flatMap(([name, part]) =>
    part ? [renamed(part, "", `${name}/`)] : [],
  );
  return writeSafetensors(checkpointFile(folder), overlay(...parts), {
    metadata: { format: `${CHECKPOINT_FORMAT}`, state: JSON.stringify(state) },
  });
}

export function readCheckpoint(folder: string): Checkpoint | undefined {
  const file = checkpointFile(folder);
  if (!existsSync(file)) return undefined;
  const stored = openSafetensors(file);
  const { format, state } = stored.metadata;
  if (!(Number(format) <= CHECKPOINT_FORMAT)) {
    throw new UdcorefError(
      `this is not a checkpoint of a format up to ${CHECKPOINT_FORMAT}. Upgrade udcoref, or start anew with overwrite=1.`,
      { file },
    );
  }
  const [weights, reference, moments] = ["weights/", "reference/", "moments/"].map((part) => renamed(stored, part, ""));
  return { ...JSON.parse(state), weights, reference, moments };
}

/** The weights whose names start with `from`, with `to` in its place. */
function renamed(weights: Weights, from: string, to: string): Weights {
  const original = (name: string) => from + name.slice(to.length);
  return {
    names: () => weights.names().flatMap((name) => (name.startsWith(from) ? [to + name.slice(from.length)] : [])),
    shape: (name) => (name.startsWith(to) ? weights.shape(original(name)) : undefined),
    read: (name) => weights.read(original(name)),
    rows: (name, ids) => weights.rows(original(name), ids),
  };
}
