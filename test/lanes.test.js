import { execFile } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { openOnnxRuntime } from "../dist/src/model/backends/onnx-node/runtime.js";
import { normal, weightsFrom } from "./support/tensors.js";

const layer = (ops) => ({ y: ops.linear(ops.floats("x", 2), "layer", 256) });
const weights = weightsFrom({ "layer.weight": normal([256, 64]), "layer.bias": normal([256]) });
const children = () => process._getActiveHandles().filter((handle) => handle.spawnargs?.includes("--eval"));

async function open(t, options) {
  const runtime = await openOnnxRuntime({ device: "cpu", ...options }, silent);
  t.teardown(() => runtime.dispose());
  return runtime.compile(layer, weights, { int8: true });
}

t.test("lanes give what this thread gives, each call its own result", async (t) => {
  const [here, away] = [await open(t, { threads: 1 }), await open(t, { threads: 2, apart: true })];
  const inputs = Array.from({ length: 9 }, (_, i) => ({ x: normal([1 + 50 * i, 64]) }));
  const all = (session) => Promise.all(inputs.map(async (feeds) => [...(await session.run(feeds)).y.data].join()));
  const running = all(away);
  await new Promise(setImmediate);
  t.equal(children().length, 2);
  t.ok((await running).join() === (await all(here)).join());
});

t.test("a lane that dies fails its call with a remedy, and the next call gets a new one", async (t) => {
  const session = await open(t, { threads: 1, apart: true });
  const feeds = { x: normal([20_000, 64]) };
  const doomed = session.run(feeds);
  await new Promise(setImmediate);
  children()[0].kill("SIGKILL");
  await t.rejects(doomed, { name: "UdcorefError", message: /process ended \(SIGKILL\)\. If memory ran out/ });
  t.strictSame((await session.run({ x: normal([3, 64]) })).y.shape, [3, 256]);
});

let latestLane;
subscribe("child_process", ({ process }) => (latestLane = process));

async function openOneOff(t) {
  const runtime = await openOnnxRuntime({ device: "cpu", threads: 1, apart: true, isOneOff: true }, silent);
  t.teardown(() => runtime.dispose());
  return runtime.compile(layer, weights, { int8: true, serial: true });
}

t.test("a one-off run's light graphs start in the lane, and give the same once they have moved out", async (t) => {
  const [here, guest] = [await open(t, { threads: 1 }), await openOneOff(t)];
  const send = t.capture(latestLane, "send", latestLane.send);
  for (const rows of [3, 5000, 3]) {
    const feeds = { x: normal([rows, 64]) };
    t.ok((await guest.run(feeds)).y.data.join() === (await here.run(feeds)).y.data.join());
  }
  const requests = send.calls.map(({ args }) => Object.keys(args[0])[0]).filter((kind) => kind !== "load");
  t.strictSame(requests, ["run", "unload"]);
});

t.test("light graphs outlive the lane that they started in", async (t) => {
  const guest = await openOneOff(t);
  const feeds = { x: normal([3, 64]) };
  const before = (await guest.run(feeds)).y.data.join();
  latestLane.ref();
  latestLane.kill("SIGKILL");
  await once(latestLane, "close");
  t.equal((await guest.run(feeds)).y.data.join(), before);
});

t.test(
  "a program that never disposes of its model still ends, and never loads the encoder on its own thread",
  async (t) => {
    const program = `
    import { load } from ${JSON.stringify(new URL("../dist/src/index.js", import.meta.url).href)};
    import { createRequire } from "node:module";
    const { InferenceSession } = createRequire(${JSON.stringify(import.meta.url)})("onnxruntime-node");
    const [inputs, create] = [[], InferenceSession.create];
    InferenceSession.create = async (...given) => {
      const session = await create(...given);
      inputs.push(...session.inputNames);
      return session;
    };
    const { entities } = await (await load({ threads: 1 })).resolve("Anna saw her dog.");
    console.log(entities.length > 0, inputs.includes("in:states"), inputs.includes("in:picks"));`;
    const env = { ...process.env, ORT_DISABLE_TELEMETRY: "1" };
    const { stdout } = await promisify(execFile)(process.execPath, ["--input-type=module", "--eval", program], { env });
    t.equal(stdout, "true true false\n");
  },
);

t.test("worker threads load the model one after another and side by side, and may be ended at work", async (t) => {
  const work = `
    const { parentPort, workerData } = require("node:worker_threads");
    import(${JSON.stringify(new URL("../dist/src/index.js", import.meta.url).href)}).then(async ({ load }) => {
      const coref = await load({ threads: 1 });
      const { entities } = await coref.resolve("Anna saw her dog.");
      if (workerData.staysBusy) coref.resolve("Anna saw her dog. ".repeat(2000));
      parentPort.postMessage(entities[0].mentions.map(({ text }) => text).join());
    });`;
  async function inWorker(staysBusy) {
    const worker = new Worker(work, { eval: true, execArgv: [], workerData: { staysBusy } });
    const [[found]] = await Promise.all([once(worker, "message"), staysBusy || once(worker, "exit")]);
    await worker.terminate();
    return found;
  }
  t.equal(await inWorker(false), "Anna,her");
  t.strictSame(await Promise.all([inWorker(true), inWorker(false)]), ["Anna,her", "Anna,her"]);
});
