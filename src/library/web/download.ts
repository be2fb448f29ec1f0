/** Reads a model folder from a URL. */

import { UdcorefError } from "../../core/errors.js";
import type { Call } from "../../model/backends/onnx-web/channel.js";
import { damaged, parseManifest } from "../../model/common/manifest.js";
import type { OpenFiles } from "../../model/encoders/pretrained/files.js";
import type { StoredModel } from "../../model/model.js";
import { readSafetensors } from "../../model/nn/safetensors.js";
import { bytesInMemory } from "../../model/nn/stored.js";
import { weightsOf } from "../../model/nn/weights.js";
import { filesOf, MANIFEST, WEIGHTS } from "./folder.js";
import { type Storage, sha256 } from "./storage.js";

/** In bytes. `total` is left out if the server does not tell it. */
export interface DownloadProgress {
  loaded: number;
  total?: number;
}

export async function downloadModel(
  storage: Storage,
  call: Call<DownloadProgress>,
): Promise<StoredModel & { files: OpenFiles }> {
  const urlOf = (name: string) => new URL(name, storage.folder).href;
  const manifest = await readManifest(storage, call.signal);
  const digests = filesOf(manifest, urlOf(MANIFEST));
  const files = new Map<string, Uint8Array | undefined>();
  await Promise.all(
    Object.entries(digests).map(async ([name, digest]) =>
      files.set(name, digest ? await storage.get(name, digest) : undefined),
    ),
  );

  const wanted = Object.entries(digests).filter(([name]) => !files.get(name));
  const responses = await Promise.all(wanted.map(([name]) => request(urlOf(name), call.signal)));
  const meter = progressMeter(responses, call);
  await Promise.all(
    wanted.map(async ([name, digest], index) => {
      const bytes = await receive(responses[index], call.signal, meter);
      const found = await sha256(bytes);
      if (digest && found && found !== digest) {
        throw damaged(urlOf(name), `this file is cut short or altered, and not what ${MANIFEST} describes`);
      }
      files.set(name, bytes);
      if (digest) await storage.put(name, bytes, digest);
    }),
  );

  async function read(name: string) {
    const bytes = files.get(name);
    if (!bytes) throw damaged(urlOf(MANIFEST), `it does not list ${name}`);
    return { file: urlOf(name), bytes };
  }
  const weights = await read(WEIGHTS);
  return {
    folder: storage.folder.href,
    manifest,
    weights: readSafetensors(bytesInMemory(weights.bytes, weights.file)),
    files: async ({ id }) => ({
      id,
      stamp: JSON.stringify(digests),
      firstOf: async (names) => names.find((name) => files.has(name)) ?? names[0],
      read,
      tensors: async () => weightsOf(new Map()),
    }),
  };
}

/** It alone is asked for each time, since its digests say whether the cached files still hold. */
async function readManifest(storage: Storage, signal?: AbortSignal) {
  const url = new URL(MANIFEST, storage.folder).href;
  const bytes = await request(url, signal).then(
    (response) => receive(response, signal),
    async (error) => {
      const isOffline = error.cause instanceof TypeError;
      return (isOffline && (await storage.get(MANIFEST))) || Promise.reject(error);
    },
  );
  const manifest = parseManifest(new TextDecoder().decode(bytes), url);
  await storage.put(MANIFEST, bytes);
  return manifest;
}

function unreachable(file: string, cause: unknown, signal?: AbortSignal): never {
  signal?.throwIfAborted();
  const message = "cannot be fetched. Check the connection, and that its server allows this page's origin (CORS).";
  throw new UdcorefError(message, { file }, { cause });
}

async function request(file: string, signal?: AbortSignal): Promise<Response> {
  const settings = { signal, cache: "no-cache" as const };
  const response = await fetch(file, settings).catch((error) => unreachable(file, error, signal));
  if (response.ok) return response;
  const remedy = "Give model: the URL of a copy of a model's whole folder.";
  throw new UdcorefError(`the server answers ${response.status}. ${remedy}`, { file });
}

async function receive(response: Response, signal?: AbortSignal, count?: (bytes: number) => void): Promise<Uint8Array> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      count?.(chunk.length);
      next.enqueue(chunk);
    },
  });
  const whole = new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  return new Uint8Array(await whole.catch((error) => unreachable(response.url, error, signal)));
}

/** A compressed response tells its length before unpacking, so the total may have to grow. */
function progressMeter(responses: Response[], { onProgress }: Call<DownloadProgress>): (bytes: number) => void {
  const told = responses.reduce((sum, { headers }) => sum + Number(headers.get("content-length")), 0);
  let loaded = 0;
  return (bytes) => {
    loaded += bytes;
    const weightsAreTold = responses[0].headers.has("content-length");
    onProgress?.({ loaded, total: weightsAreTold ? Math.max(told, loaded) : undefined });
  };
}
