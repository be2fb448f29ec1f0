/** What every binding of ONNX Runtime shares: from a network to a recording, and from feeds to its inputs. */
import { UdcorefError } from "../../../core/errors.js";
import { free, releasable } from "../../nn/free.js";
import type { Feeds, Graph, Session } from "../../nn/ops.js";
import type { CompileOptions, Runtime } from "../../nn/runtime.js";
import { type Dense, type Weights, weightsOf } from "../../nn/weights.js";
import type { Target } from "./builder.js";
import type { Recording } from "./graph.js";
import { bestTarget } from "./probe.js";
import { record } from "./recorder.js";

export interface Binding extends Omit<Runtime, "compile"> {
  /** The session's feeds and outputs go by their names in the ONNX model. */
  load(recording: Recording, options: CompileOptions): Promise<Session>;
}

/** For `InferenceSession.create`. The recorder has fused what can be, so optimizing would only slow the start. */
export const SESSION_SETTINGS = {
  graphOptimizationLevel: "disabled",
  interOpNumThreads: 1,
  // A plan of memory is kept for each new shape of the inputs, and ours hardly repeat.
  enableMemPattern: false,
  logSeverityLevel: 4,
} as const;

export function onnxRuntime({ load, ...binding }: Binding): Runtime {
  async function open<Output extends string>(
    graph: Graph<Output>,
    weights: Weights,
    target: Target,
    options: CompileOptions,
  ): Promise<Session<Output>> {
    const recording = record(graph, weights, target);
    const session = await load(recording, options).catch(explain);
    return {
      async run(feeds, keep = []) {
        const inputs = inputsFor(recording, feeds, weights);
        const kept = (options.keeps ?? []).map((name) => `out:${name}`);
        const outputs: Record<string, Dense> = {};
        for (const [label, value] of Object.entries(await session.run(inputs, kept).catch(explain))) {
          const name = label.slice("out:".length);
          if (keep.includes(name)) outputs[name] = releasable(value);
          else outputs[name] = value.release ? await copyOut(value) : value;
        }
        free(...recording.inputs.map(({ name, lookup }) => lookup && inputs[name]));
        return outputs;
      },
      dispose: () => session.dispose(),
    };
  }

  let copying: Promise<Session<"y">> | undefined;
  /** The bindings cannot read a GPU's buffer, but a graph can copy it out. */
  async function copyOut(x: Dense): Promise<Dense> {
    copying ??= open(
      (ops) => ({ y: ops.floats("x", 2) }),
      weightsOf(new Map()),
      { precision: "float32", gpu: true },
      {},
    );
    return (await (await copying).run({ x }).finally(() => x.release?.())).y;
  }

  async function runOnce(graph: Graph, feeds: Feeds, target: Target): Promise<Float32Array> {
    const session = await open(graph, weightsOf(new Map()), target, {});
    return (await session.run(feeds).finally(session.dispose)).y.data;
  }

  const probed = new Map<boolean, Promise<Target>>();
  function targetOf({ int8, float16 = false, serial }: CompileOptions): Target | Promise<Target> {
    if (binding.device === "cpu") return { precision: int8 ? "int8" : "float32", gpu: false };
    if (serial) return { precision: "float32", gpu: true };
    if (!probed.has(float16)) probed.set(float16, bestTarget(runOnce, float16));
    return probed.get(float16) as Promise<Target>;
  }

  return {
    ...binding,
    compile: async (graph, weights, options = {}) => open(graph, weights, await targetOf(options), options),
  };
}

/** Any other failure is a fault of ours. */
function explain(cause: Error): never {
  if (!/bad_alloc|failed to allocate|out of memory/i.test(cause.message)) throw cause;
  const message = "The model ran out of memory. Lower segment= or budget=, or take a smaller model.";
  throw new UdcorefError(message, undefined, { cause });
}

function inputsFor(recording: Recording, feeds: Feeds, weights: Weights): Feeds {
  const feed = (key: string) => {
    if (!feeds[key]) throw new Error(`The graph needs the feed "${key}".`);
    return feeds[key];
  };
  const inputs: Feeds = {};
  for (const { name, lookup } of recording.inputs) {
    if (name.startsWith("in:")) inputs[name] = feed(name.slice("in:".length));
    if (!lookup) continue;
    // Most of a batch's subwords are repeats, and sending rows to a GPU takes longer than its work on them.
    const { data, shape } = feed(lookup.ids);
    const distinct = new Map<number, number>();
    const places = (data as Int32Array).map((id) => distinct.get(id) ?? distinct.set(id, distinct.size).size - 1);
    const [, width] = weights.shape(lookup.table) as number[];
    inputs[name] = {
      data: weights.rows(lookup.table, Int32Array.from(distinct.keys())),
      shape: [distinct.size, width],
    };
    inputs[lookup.places] = { data: places, shape };
  }
  return inputs;
}
