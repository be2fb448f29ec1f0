import { parseArgs } from "node:util";
import type { Context } from "../pipeline/block.js";
import { installTensorFlow } from "../runtime/native/install-tensorflow.js";
import { loadNativeTensorFlow } from "../runtime/native/tensorflow.js";

export async function main(argv: string[], context: Context): Promise<void> {
  const { values } = parseArgs({ args: argv, allowPositionals: true, options: { libtensorflow: { type: "string" } } });
  await installTensorFlow(values.libtensorflow, context);
  context.stdout.write(`training: native TensorFlow, on the ${loadNativeTensorFlow().gpu ? "GPU" : "CPU"}\n`);
}
