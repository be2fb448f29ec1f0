import { type Methods, offer, type Port } from "../../model/backends/onnx-web/channel.js";
import { localLane } from "../../model/backends/onnx-web/lanes.js";
import { loadWebModel, type WebModel } from "./model.js";
import type { Settings } from "./options.js";

declare const self: Port;

/** Makes this worker one that holds a model and offers `methodsOf` it, or a lane of such a worker: the first call decides. */
export function host(methodsOf: (model: WebModel) => Methods): void {
  const methods: Methods = {
    ask: localLane("cpu").ask,
    async load(settings: Settings, call) {
      const model = await loadWebModel(settings, call);
      Object.assign(methods, methodsOf(model));
      return model.device;
    },
  };
  offer(self, methods);
}
