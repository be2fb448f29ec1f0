import { describeRecording, serialize } from "../../model/backends/onnx/serialize.js";
import type { Prepare } from "../../model/backends/onnx-web/runtime.js";

interface Cache {
  match(url: string): Promise<Response | undefined>;
  put(url: string, response: Response): Promise<void>;
}

/** Both are there only on https and on localhost. */
declare const self: {
  caches?: { open(name: string): Promise<Cache> };
  crypto: { subtle?: { digest(algorithm: string, bytes: Uint8Array): Promise<ArrayBuffer> } };
};

const VERSION = "x-udcoref-version";

export async function sha256(bytes: Uint8Array): Promise<string | undefined> {
  const digest = await self.crypto.subtle?.digest("SHA-256", bytes);
  return digest && Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The browser's cache for one model. An entry has a version, so that a new one takes the place of the old.
 * Where the cache is barred or full, all is fetched and prepared again.
 */
export class Storage {
  readonly #cache = self.caches?.open("udcoref").catch(() => undefined);

  constructor(readonly folder: URL) {}

  async get(name: string, version = ""): Promise<Uint8Array | undefined> {
    try {
      const entry = await (await this.#cache)?.match(new URL(name, this.folder).href);
      return entry?.headers.get(VERSION) === version ? new Uint8Array(await entry.arrayBuffer()) : undefined;
    } catch {
      return undefined;
    }
  }

  async put(name: string, bytes: Uint8Array, version = ""): Promise<void> {
    const entry = new Response(bytes as Uint8Array<ArrayBuffer>, { headers: { [VERSION]: version } });
    await (await this.#cache)?.put(new URL(name, this.folder).href, entry).catch(() => {});
  }

  /** Quantizing an encoder takes longer than resolving a page of text, so its graph is kept too. */
  readonly prepare: Prepare = async (recording, cacheKey) => {
    const version = cacheKey && (await sha256(new TextEncoder().encode(describeRecording(recording, cacheKey))));
    if (!version) return serialize(recording);
    const name = `graph?${[...recording.inputs, ...recording.outputs].map(({ name }) => name)}`;
    const kept = await this.get(name, version);
    if (kept) return kept;
    const bytes = serialize(recording);
    await this.put(name, bytes, version);
    return bytes;
  };
}
