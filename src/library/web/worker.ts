/** `udcoref/web/worker`: the script of the worker that `load` starts. */
import { callMethod } from "../answering.js";
import type { OutputName } from "../outputs.js";
import { host } from "./host.js";

host((queue) => ({
  call: ({ name, input, options }: { name: OutputName; input: unknown; options?: unknown }, { signal }) =>
    callMethod(queue, name, input, options, { signal }),
}));
