import type { Feeds, Graph, Session } from "../../nn/ops.js";
import type { Runtime } from "../../nn/runtime.js";
import type { Dense, Weights } from "../../nn/weights.js";
import { evaluate } from "./ops.js";
import { Parameters, type TensorFlow } from "./parameters.js";

/** A session on weights that someone else holds, such as those in training. */
export function sessionOn<Output extends string>(graph: Graph<Output>, parameters: Parameters): Session<Output> {
  return {
    async run(feeds: Feeds) {
      const outputs = {} as Record<Output, Dense>;
      parameters.tf.tidy(() => {
        const values = evaluate(graph, feeds, parameters);
        for (const name in values) outputs[name] = { data: values[name].data, shape: values[name].shape };
      });
      return outputs;
    },
    async dispose() {},
  };
}

/** Prediction on TensorFlow.js, always in float32. */
export function tensorFlowRuntime(tf: TensorFlow, gpu = false): Runtime {
  return {
    device: gpu ? "cuda" : "cpu",
    async compile<Output extends string>(graph: Graph<Output>, weights: Weights) {
      const parameters = new Parameters(tf, weights);
      return { ...sessionOn(graph, parameters), dispose: async () => parameters.dispose() };
    },
  };
}
