import { existsSync, readFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { UdcorefError } from "../../../core/errors.js";
import type { Reporter } from "../../../core/reporter.js";
import { writeAtomically } from "../../../disk/atomic.js";
import { cachePath } from "../../../disk/folders.js";
import { formatHeader, headerLength, parseHeader } from "../../nn/safetensors.js";
import { overlay, type Weights } from "../../nn/weights.js";
import { openSafetensors } from "../tensor-file.js";
import { download, stream } from "./download.js";
import type { RemoteFile } from "./http.js";
import { firstOf, type Repository, readJson } from "./repository.js";

const FILES = [
  "model.safetensors",
  "model.safetensors.index.json",
  "pytorch_model.bin",
  "pytorch_model.bin.index.json",
];
/** Above this share of a file we take it whole: then its digest can be checked, and other programs can use it. */
const WHOLE_FROM = 0.9;

/** Opens a model's weights, of which at least the `wanted` ones can be read. The others may stay on the hub. */
export async function openTensors(
  repository: Repository,
  wanted: (name: string) => boolean,
  reporter: Reporter,
): Promise<Weights> {
  const begun = (file: string) => repository.local(file) ?? headerOf(repository, file);
  const main = await firstOf(repository, FILES, begun);
  let files = [main];
  if (main.endsWith(".json")) {
    const { weight_map = {} } = await readJson<{ weight_map?: Record<string, string> }>(repository, main);
    files = [...new Set(Object.entries(weight_map).flatMap(([name, file]) => (wanted(name) ? [String(file)] : [])))];
  }
  const shards: Weights[] = [];
  for (const file of files) {
    if (!file.endsWith(".safetensors")) {
      const { openCheckpoint } = await import("../published/checkpoint.js");
      shards.push(await openCheckpoint(await repository.file(file)));
    } else {
      const parts = repository.local(file) ? undefined : await fetchParts(repository, file, wanted, reporter);
      shards.push(parts ?? openSafetensors(await repository.file(file)));
    }
  }
  return overlay(...shards);
}

/** Parts of files have no place in the standard cache, so ours keeps them: the header, and a file for each tensor. */
function partsFolder({ id, revision = "" }: Repository, file: string): string {
  return cachePath("tensors", id.replaceAll("/", "--"), revision, encodeURIComponent(file));
}

function headerOf(repository: Repository, file: string): string | undefined {
  const path = join(partsFolder(repository, file), "header");
  return repository.revision && existsSync(path) ? path : undefined;
}

/** Undefined if the whole file is the better choice. */
async function fetchParts(
  repository: Repository,
  file: string,
  wanted: (name: string) => boolean,
  reporter: Reporter,
): Promise<Weights | undefined> {
  const folder = partsFolder(repository, file);
  if (!headerOf(repository, file)) {
    const remote = await repository.remote(file);
    if (!remote) return undefined;
    const header = await fetchHeader(remote, reporter);
    await writeAtomically(join(folder, "header"), (temporary) => writeFile(temporary, header));
  }
  const header = readFileSync(join(folder, "header"));
  const { entries } = parseHeader(header, Number.POSITIVE_INFINITY, join(folder, "header"));
  const pathOf = (name: string) => join(folder, `${encodeURIComponent(name)}.safetensors`);
  const absent = [...entries].filter(([name]) => wanted(name) && !existsSync(pathOf(name)));

  if (absent.length > 0) {
    const remote = await repository.remote(file);
    if (!remote) throw new UdcorefError(`${repository.id}/${file} is gone from the hub.`);
    const transfers = absent.map(([name, entry]) => {
      const [start, end] = entry.data_offsets.map((offset) => 8 + header.length + offset);
      return { remote, start, end, path: pathOf(name), prefix: formatHeader([[name, entry]], {}) };
    });
    if (transfers.reduce((sum, { start, end }) => sum + end - start, 0) > WHOLE_FROM * remote.size) return undefined;
    await download(`the needed tensors of ${repository.id}`, transfers, reporter);
  }
  const opened = new Map<string, Weights>();
  const holder = (name: string) => {
    if (!opened.has(name)) opened.set(name, openSafetensors(pathOf(name)));
    return opened.get(name) as Weights;
  };
  return {
    names: () => [...entries.keys()].filter(wanted),
    shape: (name) => entries.get(name)?.shape,
    read: (name) => holder(name).read(name),
    rows: (name, ids) => holder(name).rows(name, ids),
  };
}

async function fetchHeader(remote: RemoteFile, reporter: Reporter): Promise<Buffer> {
  const { size, label } = remote;
  const length = headerLength(await buffer(stream(remote, 0, Math.min(8, size), reporter)), size, label);
  const header = await buffer(stream(remote, 8, 8 + length, reporter));
  parseHeader(header, size - 8 - length, label);
  return header;
}
