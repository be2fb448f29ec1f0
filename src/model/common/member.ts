/** One stored model on a runtime: its encoder, and its graphs as they are needed. */
import { encodeWindows, openNetwork, weightsKey, withTokenizer } from "../encoders/encoder.js";
import type { OpenFiles } from "../encoders/pretrained/files.js";
import type { Graph, Session } from "../nn/ops.js";
import { withCachedRows } from "../nn/row-cache.js";
import type { CompileOptions, Runtime } from "../nn/runtime.js";
import { overlay, type Weights, weightsOf } from "../nn/weights.js";
import type { Manifest } from "./manifest.js";
import type { Member, PredictOptions } from "./predictor.js";

/** What a model folder holds, wherever it was read from. */
export interface StoredModel {
  /** What a message should call it. */
  folder: string;
  manifest: Manifest;
  weights: Weights;
}

/** `files` opens its encoder. Each session that it begins to make, now or later, is added to `sessions`, for the caller to await and to free. */
export async function openMember(
  { manifest, weights: own, files }: StoredModel & { files: OpenFiles },
  runtime: Runtime,
  { mode, budget }: { mode: PredictOptions["mode"]; budget: number },
  sessions: Promise<Session>[] = [],
): Promise<Member> {
  const network = await openNetwork(manifest.encoder, files, own);
  const { pretrained } = network;
  const weights = overlay(tablesInMemory(own), withCachedRows(overlay(own, network.weights)));
  const compile = <Output extends string>(graph: Graph<Output>, options: CompileOptions) => {
    const session = runtime.compile(graph, weights, { int8: mode === "fast", ...options });
    session.catch(() => {}); // whoever needs it hears of a failure
    sessions.push(session);
    return session;
  };
  // A hashed model is quick to prepare, and so needs no cache.
  const digest = pretrained && manifest.sha256;
  // A folder whose files are all under digests is the same model wherever it lies.
  const key = digest && (manifest.files ? JSON.stringify([digest, manifest.files]) : weightsKey(network, own, digest));
  const encoding = compile(budget ? network.graph : network.unpadded, {
    // T5's states outgrow float16.
    float16: mode === "fast" && pretrained?.family === "bert",
    serial: !pretrained,
    keeps: ["states"],
    cacheKey: key,
  });
  const encoder = await withTokenizer(network);
  const compiled = new Map<string, Promise<Session>>();
  function prepare(name: string, graph: Graph, keeps?: string[]): Promise<Session> {
    if (!compiled.has(name)) compiled.set(name, compile(graph, { serial: true, keeps, cacheKey: digest }));
    return compiled.get(name) as Promise<Session>;
  }
  return {
    manifest,
    encoder,
    weights,
    budget,
    lanes: runtime.lanes ?? 1,
    encode: async (windows, keep) => encodeWindows(encoder, await encoding, windows, budget, keep),
    prepare,
    run: async (name, graph, feeds, keep) => (await prepare(name, graph, keep)).run(feeds, keep),
  };
}

/** Our own tables are small, and every word looks up several rows. */
function tablesInMemory(own: Weights): Weights {
  const tables = own.names().filter((name) => name.endsWith(".table"));
  return weightsOf(new Map(tables.map((name) => [name, own.read(name)])));
}
