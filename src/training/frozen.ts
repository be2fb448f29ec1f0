import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Reporter } from "../core/reporter.js";
import { writeAtomically } from "../disk/atomic.js";
import { cachePath } from "../disk/folders.js";
import { type Encoder, encodeWindows, inEncoder, type Window } from "../model/encoders/encoder.js";
import { bytesOf, toFloat16, toFloat32 } from "../model/nn/numbers.js";
import type { Session } from "../model/nn/ops.js";
import type { Runtime } from "../model/nn/runtime.js";
import { type Dense, overlay, type Weights } from "../model/nn/weights.js";
import type { PortableEncoder } from "./encoder-files.js";
import type { Settings } from "./settings.js";

export type Caller = Reporter & { threads?: number; report?(text: string): void };

/** @param own The weights that the model stores, among them a local encoder's. */
export async function openFrozenStates(
  encoder: Encoder,
  { spec, files }: PortableEncoder,
  own: Weights,
  settings: Settings,
  caller: Caller,
): Promise<FrozenStates> {
  const { openOnnxRuntime } = await import("../model/backends/onnx-node/runtime.js");
  const runtime = await openOnnxRuntime({ device: "auto", threads: caller.threads }, caller);
  // The key is the encoder's content, so it outlasts a move. The device is part of it, since mode=fast is int8 only on a CPU.
  const key = createHash("sha256").update(JSON.stringify([spec, runtime.device, settings.mode]));
  key.update(files.get("config.json") ?? "");
  for (const name of own.names().filter(inEncoder).sort()) key.update(name).update(bytesOf(own.read(name).data));
  const folder = join(settings.cache ?? cachePath("states"), key.digest("hex").slice(0, 16));
  return new FrozenStates(encoder, folder, runtime, () =>
    runtime.compile(encoder.unpadded, overlay(own, encoder.weights), { int8: settings.mode === "fast" }),
  );
}

/**
 * A frozen encoder's vectors, computed once and kept on disk in float16. Each file is named after its windows' digest,
 * so any run with the same encoder shares them, also at the same time, and a killed one loses nothing.
 */
export class FrozenStates {
  #session?: Promise<Session<"states">>;

  /** @param folder Belongs to this encoder, with these weights and this precision. */
  constructor(
    private readonly encoder: Encoder,
    private readonly folder: string,
    private readonly runtime: Runtime,
    private readonly compile: () => Promise<Session<"states">>,
  ) {}

  async get(windows: Window[]): Promise<Dense> {
    const data = toFloat32(new Uint8Array(await readFile(await this.#ensure(windows))).buffer, "F16");
    return { data, shape: [data.length / this.encoder.width, this.encoder.width] };
  }

  /** @param total About how many groups there are. */
  async fill(groups: AsyncGenerator<Window[]>, total: number, reporter: Reporter): Promise<void> {
    let progress: ReturnType<Reporter["progress"]> | undefined;
    let done = 0;
    const lane = async () => {
      for await (const windows of groups) {
        reporter.signal?.throwIfAborted();
        if (!existsSync(this.#fileOf(windows))) progress ??= reporter.progress("encoding", total);
        await this.#ensure(windows);
        done++;
        progress?.update(Math.min(done, total));
      }
    };
    try {
      await Promise.all(Array.from({ length: this.runtime.lanes ?? 1 }, lane));
    } finally {
      progress?.stop();
    }
  }

  async dispose(): Promise<void> {
    await Promise.allSettled([this.#session?.then((session) => session.dispose())]);
    await this.runtime.dispose?.();
  }

  #fileOf(windows: Window[]): string {
    return join(this.folder, createHash("sha256").update(JSON.stringify(windows)).digest("hex").slice(0, 32));
  }

  async #ensure(windows: Window[]): Promise<string> {
    const file = this.#fileOf(windows);
    if (existsSync(file)) return file;
    this.#session ??= this.compile();
    const { data } = await encodeWindows(this.encoder, await this.#session, windows, 0);
    await writeAtomically(file, (temporary) => writeFile(temporary, bytesOf(toFloat16(data))));
    return file;
  }
}
