import { createRequire } from "node:module";
import { availableParallelism } from "node:os";
import type { Reporter } from "../../core/reporter.js";
import type { Feeds, Graph, Session } from "../ops.js";
import type { CompileOptions, Device, Runtime } from "../runtime.js";
import type { Dense, Weights } from "../weights.js";
import type { Input } from "./graph.js";
import { prepare } from "./prepare.js";
import { record } from "./recorder.js";

/** What we use of onnxruntime-node, whose 1.17.0 has no type declarations. */
interface Library {
  Tensor: new (data: Float32Array | Int32Array, dims: number[]) => object;
  InferenceSession: {
    create(
      model: string | Uint8Array,
      settings: object,
    ): Promise<{
      run(feeds: object): Promise<Record<string, { data: Float32Array; dims: number[] }>>;
      release(): Promise<void>;
    }>;
  };
}

export async function openOnnxRuntime(
  { threads = availableParallelism() }: { device?: Device; threads?: number },
  reporter: Reporter,
): Promise<Runtime> {
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const library: Library = createRequire(import.meta.url)("onnxruntime-node");
  return runtimeOn(library, "cpu", threads, reporter);
}

function runtimeOn(library: Library, device: Runtime["device"], threads: number, reporter: Reporter): Runtime {
  const settings = {
    executionProviders: [device],
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // A plan of memory is kept for each new shape of the inputs, and ours hardly repeat.
    enableMemPattern: false,
    logSeverityLevel: 4,
  } as const;
  return {
    device,
    async compile<Output extends string>(
      graph: Graph<Output>,
      weights: Weights,
      { int8 = false, cacheKey }: CompileOptions = {},
    ): Promise<Session<Output>> {
      const recording = record(graph, weights, int8 && device === "cpu");
      const session = await prepare(recording, cacheKey, reporter, (model) =>
        library.InferenceSession.create(model, settings),
      );
      return {
        async run(feeds) {
          const inputs = recording.inputs.map((input) => {
            const { data, shape } = valueFor(input, feeds, weights);
            return [input.name, new library.Tensor(data, shape)];
          });
          const results = Object.entries(await session.run(Object.fromEntries(inputs)));
          const outputs = results.map(([name, { data, dims }]) => [name.slice("out:".length), { data, shape: dims }]);
          return Object.fromEntries(outputs) as Record<Output, Dense>;
        },
        dispose: () => session.release(),
      };
    },
  };
}

function valueFor({ name, lookup }: Input, feeds: Feeds, weights: Weights): Feeds[string] {
  const key = lookup?.ids ?? name.slice("in:".length);
  const feed = feeds[key];
  if (!feed) throw new Error(`The graph needs the feed "${key}".`);
  if (!lookup) return feed;
  const [, width] = weights.shape(lookup.table) as number[];
  return { data: weights.rows(lookup.table, feed.data as Int32Array), shape: [...feed.shape, width] };
}
