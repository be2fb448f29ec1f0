/** `udcoref/web/worker`: the script of the worker that `load` starts. */
import { createResolver, type Engine } from "../resolver.js";
import { host } from "./host.js";

host((model) => {
  const method =
    (name: "resolve" | "rewrite" | "chunk") =>
    ({ input, options }: { input: string; options: never }, { signal }: { signal: AbortSignal }) => {
      const predict: Engine["predict"] = async (make) => model.predict(await make(), signal);
      const call: (input: string, options: never) => Promise<unknown> = createResolver({ predict, async dispose() {} })[
        name
      ];
      return call(input, options);
    };
  return { resolve: method("resolve"), rewrite: method("rewrite"), chunk: method("chunk") };
});
