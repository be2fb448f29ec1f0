// A model's folder and its network on one core, for the scripts that write into model.json.
import { silent } from "../dist/src/core/reporter.js";
import { openOnnxRuntime } from "../dist/src/model/backends/onnx-node/runtime.js";
import { openMember } from "../dist/src/model/common/member.js";
import { encoderFiles } from "../dist/src/model/store/encoders.js";
import { readModel } from "../dist/src/model/store/folder.js";
import { locateModel } from "../dist/src/model/store/locate.js";

export async function openStored(name) {
  const stored = await readModel(await locateModel(name, silent));
  const runtime = await openOnnxRuntime({ device: "cpu", threads: 1 }, silent);
  const files = encoderFiles(silent, stored.folder);
  return { stored, member: await openMember({ ...stored, files }, runtime, { mode: "fast", budget: 0 }) };
}
