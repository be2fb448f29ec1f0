import { type Methods, offer } from "../../model/backends/onnx-web/channel.js";
import { localLane } from "../../model/backends/onnx-web/lanes.js";
import { CallQueue } from "../call-queue.js";
import { loadWebEngine } from "./model.js";

declare const self: object;

/** Makes this worker one that holds a model and offers `methodsOf` it, or a lane of such a worker: the first call decides. */
export function host(methodsOf: (queue: CallQueue) => Methods): void {
  const methods: Methods = {
    ask: localLane("cpu").ask,
    async load(options: object, call) {
      const engine = await loadWebEngine(options, call);
      Object.assign(methods, methodsOf(new CallQueue(engine)));
      return engine.device;
    },
  };
  offer(self, methods);
}
