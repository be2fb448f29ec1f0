import { UsageError } from "../../core/errors.js";
import { Remote, type WorkerPort } from "../../model/backends/onnx-web/channel.js";
import { type LoadOptions, settingsOf } from "./options.js";

/** Starts a worker, and has it load the model. */
export async function connect(startWorker: () => WorkerPort, options: LoadOptions) {
  const settings = settingsOf(options);
  const remote = new Remote(startWorker());
  // Its own workers end with it.
  const close = () => remote.close(new UsageError("The model has been disposed of. Load it again."));
  try {
    const device: "cpu" | "webgpu" = await remote.call("load", settings, options);
    return { remote, device, close };
  } catch (error) {
    close();
    throw error;
  }
}
