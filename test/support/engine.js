import { silent } from "../../dist/src/core/reporter.js";
import { openOnnxRuntime } from "../../dist/src/model/backends/onnx-node/runtime.js";
import { openModel } from "../../dist/src/model/model.js";
import { encoderFiles } from "../../dist/src/model/store/encoders.js";
import { readModel } from "../../dist/src/model/store/folder.js";
import { locateModel } from "../../dist/src/model/store/locate.js";

/**
 * Opens a model on ONNX Runtime, and notes each call into that as `{ feeds, outputs, up, down }`. The last two are the
 * bytes that cross to a device and back: what is kept there does not count, nor do embeddings' rows.
 */
export async function watchedModel(name, { device = "cpu", threads = 1, ...options } = {}) {
  const stored = await readModel(await locateModel(name, silent));
  const runtime = await openOnnxRuntime({ device, threads }, silent);
  const calls = [];
  const kept = new WeakSet();
  const bytes = (tensors) =>
    Object.values(tensors).reduce((sum, value) => sum + (kept.has(value) ? 0 : value.data.byteLength), 0);
  const shapes = (tensors) => Object.fromEntries(Object.entries(tensors).map(([name, { shape }]) => [name, shape]));
  async function compile(...given) {
    const session = await runtime.compile(...given);
    async function run(feeds, keep = []) {
      const outputs = await session.run(feeds, keep);
      for (const name of keep) kept.add(outputs[name]);
      calls.push({ feeds: shapes(feeds), outputs: shapes(outputs), up: bytes(feeds), down: bytes(outputs) });
      return outputs;
    }
    return { ...session, run };
  }
  const files = encoderFiles(silent, stored.folder);
  return { ...(await openModel([{ ...stored, files }], { ...runtime, compile }, options, silent)), calls };
}

/** All that a model has decided in a document, probabilities to the last bit. */
export function decisions(document) {
  return document.entities.map(({ type, mentions }) => [
    type,
    ...mentions.map(
      ({ sentence, nodes, head, probability }) =>
        `${sentence.index} ${nodes.map(({ id }) => id)} ${head.id} ${head.wordClass} ${probability}`,
    ),
  ]);
}
