// Runs a model's lower layers for cache.py, in int8 as udcoref does: node teaching/encode.js MODEL LAYERS
// Each line of the input is a window's subword ids, in JSON. The answer is their states, as raw float32.
import { createInterface } from "node:readline";
import { silent } from "../dist/src/core/reporter.js";
import { openOnnxRuntime } from "../dist/src/model/backends/onnx-node/runtime.js";
import { openMember } from "../dist/src/model/common/member.js";
import { bytesOf } from "../dist/src/model/nn/numbers.js";
import { encoderFiles } from "../dist/src/model/store/encoders.js";
import { readModel } from "../dist/src/model/store/folder.js";

const [folder, layers] = process.argv.slice(2);
const stored = await readModel(folder);
Object.assign(stored.manifest.encoder, { layers: Number(layers) });
const threads = Number(process.env.OMP_NUM_THREADS) || undefined;
const runtime = await openOnnxRuntime({ device: "cpu", threads }, silent);
const member = await openMember({ ...stored, files: encoderFiles(silent, folder) }, runtime, {
  mode: "fast",
  budget: 0,
});
for await (const line of createInterface(process.stdin)) {
  const ids = JSON.parse(line);
  const { data } = await member.encode([{ ids, picks: [...ids.keys()] }]);
  process.stdout.write(bytesOf(data));
}
