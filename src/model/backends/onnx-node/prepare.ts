/** Recordings as files for ONNX Runtime, kept in the cache: merging adapters and quantizing take seconds. */
import { createHash } from "node:crypto";
import { readFileSync, realpathSync } from "node:fs";
import { mkdir, mkdtemp, open, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Reporter } from "../../../core/reporter.js";
import { notedDigestOf } from "../../../disk/digest.js";
import { cachePath } from "../../../disk/folders.js";
import { moveIntoPlace } from "../../../disk/replace.js";
import { bytesOf } from "../../nn/numbers.js";
import type { Constant, Recording } from "../onnx/graph.js";
import { byteLength, DATA_FILE, describeRecording, type Place, serialize } from "../onnx/serialize.js";

const MODEL_FILE = "model.onnx";
/** Holds the digests of the other two files. A damaged graph may well load, and compute nonsense. */
const SEAL_FILE = "sha256";
/** ONNX Runtime maps external data, at offsets that must suit Windows' 64 kB granularity. */
const ALIGNMENT = 65536;
/** A model in memory is copied several times on its way into ONNX Runtime. */
const LARGEST_IN_MEMORY = 2 ** 26;

export interface Prepared {
  /** A path, or the bytes. */
  model: string | Uint8Array;
  /** Deletes a temporary file, once no lane will load it. */
  remove?(): Promise<void>;
}

/** A recording with a key comes from the cache, and is first written there if it is new or damaged. */
export async function prepare(
  recording: Recording,
  cacheKey: string | undefined,
  reporter: Reporter,
): Promise<Prepared> {
  const modelIn = (folder: string) => realpathSync.native(join(folder, MODEL_FILE));
  const large = recording.constants.reduce((sum, constant) => sum + byteLength(constant), 0) > LARGEST_IN_MEMORY;

  if (cacheKey !== undefined) {
    const folder = cachePath("graphs", fingerprint(recording, cacheKey));
    if (await isSound(folder)) return { model: modelIn(folder) };
    if (large) reporter.info(`Preparing the model, once, in ${folder}`);
    try {
      await store(recording, folder, reporter.signal);
      return { model: modelIn(folder) };
    } catch (error) {
      reporter.signal?.throwIfAborted();
      if (large)
        reporter.warn(`${(error as Error).message}. Set UDCOREF_HOME to a writable folder for quicker starts.`);
    }
  }

  if (!large) return { model: serialize(recording) };
  const folder = await mkdtemp(join(tmpdir(), "udcoref-graph-"));
  try {
    await writeGraph(recording, folder, reporter.signal);
  } catch (error) {
    await discard(folder);
    throw error;
  }
  return { model: modelIn(folder), remove: () => discard(folder) };
}

/** Windows keeps a file that is mapped. */
const discard = (folder: string) => rm(folder, { recursive: true, force: true }).catch(() => {});

/**
 * Others may be storing or loading the same graph, so its folder is never removed. Each file is replaced in one step
 * instead, and since all writers make the same bytes, any mix of their files is sound.
 */
async function store(recording: Recording, folder: string, signal?: AbortSignal): Promise<void> {
  await mkdir(folder, { recursive: true });
  const temporary = await mkdtemp(join(folder, "incomplete-"));
  try {
    await writeGraph(recording, temporary, signal);
    await writeFile(join(temporary, SEAL_FILE), await sealOf(temporary));
    if (await isSound(folder)) return;
    for (const file of [DATA_FILE, MODEL_FILE, SEAL_FILE])
      await moveIntoPlace(join(temporary, file), join(folder, file));
  } finally {
    await discard(temporary);
  }
}

async function sealOf(folder: string): Promise<string> {
  return (await Promise.all([MODEL_FILE, DATA_FILE].map((file) => notedDigestOf(join(folder, file))))).join("\n");
}

/** Once the digests are noted it waits for no file, so a lane gets its model before this thread turns to other work. */
async function isSound(folder: string): Promise<boolean> {
  try {
    return readFileSync(join(folder, SEAL_FILE), "utf8") === (await sealOf(folder));
  } catch {
    return false;
  }
}

function fingerprint(recording: Recording, cacheKey: string): string {
  return createHash("sha256").update(describeRecording(recording, cacheKey)).digest("hex").slice(0, 32);
}

/** Writes the model with its matrices in a second file, one at a time, so that neither memory nor 2 GB limits it. */
async function writeGraph(recording: Recording, folder: string, signal?: AbortSignal): Promise<void> {
  const places = new Map<Constant, Place>();
  const data = await open(join(folder, DATA_FILE), "w");
  try {
    let end = 0;
    for (const constant of recording.constants) {
      signal?.throwIfAborted();
      const bytes = bytesOf(constant.load());
      places.set(constant, bytes.length < ALIGNMENT ? bytes : end);
      if (bytes.length < ALIGNMENT) continue;
      const padding = new Uint8Array(-bytes.length & (ALIGNMENT - 1));
      await writeFile(data, [bytes, padding]);
      end += bytes.length + padding.length;
    }
  } finally {
    await data.close();
  }
  await writeFile(join(folder, MODEL_FILE), serialize(recording, places));
}
