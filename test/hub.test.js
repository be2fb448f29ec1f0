import { getEventListeners } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { bert } from "../dist/src/model/encoders/pretrained/bert.js";
import { bytesOf } from "../dist/src/model/nn/numbers.js";
import { formatHeader } from "../dist/src/model/nn/safetensors.js";
import { loadPretrained } from "../dist/src/model/store/encoders.js";
import { openRepository } from "../dist/src/model/store/hub/repository.js";
import { following } from "../dist/src/model/store/hub/waiting.js";
import { listener, setEnvironment } from "./support/environment.js";
import { COMMIT, mockHub } from "./support/hub.js";
import { normal, weightsFrom } from "./support/tensors.js";

const id = "lab/tiny";
const config = {
  model_type: "bert",
  hidden_size: 4,
  num_attention_heads: 1,
  intermediate_size: 4,
  num_hidden_layers: 3,
};
const tensors = Object.fromEntries(bert(config).tensors.map((name) => [name, normal([64, 4])]));
const names = Object.keys(tensors);

function safetensors(names) {
  const stored = (name) => name.replace(/^encoder\.(layer)?/, (_, layer) => (layer ? "bert.encoder.layer" : "bert."));
  const header = formatHeader(
    names.map((name) => [stored(name), { dtype: "F32", shape: [64, 4] }]),
    {},
  );
  return Buffer.concat([header, ...names.map((name) => bytesOf(tensors[name].data))]);
}

const small = {
  "lab/tiny/config.json": JSON.stringify(config),
  "lab/tiny/tokenizer_config.json": "{}",
  "lab/tiny/vocab.txt": "[UNK]\n[CLS]\n[SEP]\ncat\n##s\n",
};
const whole = safetensors(names);
const files = { ...small, "lab/tiny/model.safetensors": whole };
const snapshot = (hub, file) => join(hub.home, "hf/hub/models--lab--tiny/snapshots", COMMIT, file);
const fetchWeights = async () => (await openRepository({ id }, ["config.json"], silent)).file("model.safetensors");

function checkWeights(t, { weights }, count) {
  const found = Object.fromEntries(weights.names().map((name) => [name, weights.read(name)]));
  t.strictSame(found, Object.fromEntries(names.slice(0, count).map((name) => [name, tensors[name]])));
}

t.test("a whole model lands in the standard cache, and its pinned revision then needs no request", async (t) => {
  const hub = await mockHub(t, files);
  const encoder = await loadPretrained({ id }, silent);
  t.strictSame(encoder.spec, { id, revision: COMMIT });
  checkWeights(t, encoder);
  t.strictSame(readFileSync(snapshot(hub, "model.safetensors")), whole);
  t.equal(readFileSync(snapshot(hub, "../../refs/main"), "utf8"), COMMIT);
  hub.requests.length = 0;
  checkWeights(t, await loadPretrained({ ...encoder.spec, layers: 1 }, silent), 21);
  t.strictSame(hub.requests, []);
});

for (const ignoresRanges of [false, true]) {
  t.test(
    `only the kept layers are stored, by a server that ${ignoresRanges ? "ignores" : "serves"} ranges`,
    async (t) => {
      const hub = Object.assign(await mockHub(t, files), { ignoresRanges });
      const encoder = await loadPretrained({ id, layers: 1 }, silent);
      checkWeights(t, encoder, 21);
      t.notOk(existsSync(snapshot(hub, "model.safetensors")));
      hub.sent = 0;
      checkWeights(t, await loadPretrained({ id, layers: 2 }, silent), 37);
      if (!ignoresRanges) t.equal(hub.sent, 16 * 1024, "one more layer costs its own tensors");
      hub.requests.length = 0;
      checkWeights(t, await loadPretrained(encoder.spec, silent), 21);
      t.strictSame(hub.requests, []);
    },
  );
}

t.test("a shard whose tensors a model holds itself is not fetched", async (t) => {
  const weight_map = Object.fromEntries(names.map((name, i) => [name, i < 21 ? "1.safetensors" : "2.safetensors"]));
  const hub = await mockHub(t, {
    ...small,
    "lab/tiny/model.safetensors.index.json": JSON.stringify({ weight_map }),
    "lab/tiny/1.safetensors": safetensors(names.slice(0, 21)),
    "lab/tiny/2.safetensors": safetensors(names.slice(21)),
  });
  const own = weightsFrom(Object.fromEntries(names.slice(21).map((name) => [name, tensors[name]])));
  checkWeights(t, await loadPretrained({ id }, silent, own));
  t.notOk(hub.requests.some(({ url }) => url.includes("2.safetensors")));
  checkWeights(t, await loadPretrained({ id }, silent));
});

t.test("a broken download goes on where it stopped, in this run or the next", async (t) => {
  const hub = await mockHub(t, files);
  const { send } = hub;
  let pieces = 2;
  hub.send = (response, bytes) =>
    response.write(bytes.subarray(0, pieces-- > 0 ? 1000 : 0), () => response.socket.end());
  await t.rejects(fetchWeights(), /model.safetensors is not in the cache, and its download broke off/);
  t.notOk(existsSync(snapshot(hub, "model.safetensors")));
  Object.assign(hub, { send, sent: 0 });
  t.strictSame(readFileSync(await fetchWeights()), whole);
  t.equal(hub.sent, whole.length - 2000);
});

t.test("a stalled download times out", async (t) => {
  Object.assign(await mockHub(t, files), { send: (response) => response.flushHeaders() });
  setEnvironment(t, { HF_HUB_DOWNLOAD_TIMEOUT: "0.05" });
  await t.rejects(fetchWeights(), /timed out/);
});

t.test("a damaged download leaves nothing in the cache", async (t) => {
  const hub = await mockHub(t, files);
  const { send } = hub;
  hub.send = (response, bytes) => response.end(Buffer.from(bytes).fill(0, 50, 60));
  await t.rejects(fetchWeights(), /arrived damaged/);
  await t.rejects(loadPretrained({ id }, silent), /config.json arrived damaged/);
  t.strictSame(readdirSync(snapshot(hub, "../../blobs")), []);
  hub.send = send;
  checkWeights(t, await loadPretrained({ id }, silent));
});

t.test("several loads may fetch the same files at once", async (t) => {
  await mockHub(t, files);
  for (const layers of [1, 3]) {
    const encoders = await Promise.all([1, 2, 3].map(() => loadPretrained({ id, layers }, silent)));
    for (const encoder of encoders) checkWeights(t, encoder, 5 + 16 * layers);
  }
});

t.test("offline, a cached model loads, and another fails at once with the remedy", async (t) => {
  const hub = await mockHub(t, files);
  await loadPretrained({ id }, silent);
  hub.status = 503;
  checkWeights(t, await loadPretrained({ id }, silent));
  process.env.HF_HUB_OFFLINE = "True";
  hub.requests.length = 0;
  checkWeights(t, await loadPretrained({ id }, silent));
  await t.rejects(loadPretrained({ id: "lab/other" }, silent), /not in the cache, and HF_HUB_OFFLINE is set. Run once/);
  t.strictSame(hub.requests, []);
});

t.test("a busy hub is asked again when it says, for look-ups and for downloads", async (t) => {
  const past = new Date(0).toUTCString();
  for (const method of ["HEAD", "GET"]) {
    await t.test(method, async (t) => {
      const hub = await mockHub(t, files);
      const answers = [
        [429, { "retry-after": "1" }],
        [503, { "retry-after": past }],
        [429, { ratelimit: '"resolvers";r=0;t=0', "retry-after": "9999" }],
        [503, { "retry-after": "0" }],
      ];
      hub.busy = { method, answers };
      const start = performance.now();
      t.strictSame(readFileSync(await fetchWeights()), whole);
      t.strictSame(answers, []);
      t.ok(performance.now() - start > 950, "no sooner than asked");
    });
  }
});

t.test("a time-out or a failure of the hub's servers is tried again", async (t) => {
  for (const method of ["HEAD", "GET"]) {
    await t.test(method, async (t) => {
      const hub = await mockHub(t, files);
      hub.busy = { method, answers: [408, 500, 502, 504].map((status) => [status, { "retry-after": "0" }]) };
      t.strictSame(readFileSync(await fetchWeights()), whole);
      t.strictSame(hub.busy.answers, []);
    });
  }
  const hub = await mockHub(t, files);
  hub.busy = { method: "HEAD", answers: Array(9).fill([408, { "retry-after": "0" }]) };
  await t.rejects(fetchWeights(), /the hub is failing \(status 408\)/);
});

t.test("a redirect's own length is not taken for the file's, and the storage gets no token", async (t) => {
  for (const ignoresRanges of [false, true]) {
    await t.test(`ignoresRanges: ${ignoresRanges}`, async (t) => {
      const hub = Object.assign(await mockHub(t, files), { omitsSize: true, ignoresRanges });
      process.env.HF_TOKEN = "secret";
      t.strictSame(readFileSync(await fetchWeights()), whole);
      t.notOk(hub.requests.some((request) => !request.hub && request.authorization));
    });
  }
});

t.test("waiting for a busy hub has an end, and can be stopped", async (t) => {
  const hub = await mockHub(t, files);
  const refuse = (seconds) => {
    hub.busy = { method: "HEAD", answers: Array(9).fill([429, { "retry-after": seconds }]) };
  };
  refuse("0");
  await t.rejects(fetchWeights(), /the hub is busy \(status 429\)/);
  t.equal(hub.requests.length, 6);
  refuse("3600");
  await t.rejects(fetchWeights(), /Try again in 3600 s, or set HF_TOKEN/);
  refuse("200");
  const controller = new AbortController();
  const reporter = { ...silent, signal: controller.signal, info: (message) => controller.abort(message) };
  await t.rejects(openRepository({ id }, ["config.json"], reporter), { name: "AbortError" });
  t.match(controller.signal.reason, /Trying again in 200 s/);
});

t.test("a cached model loads at once from a hub that refuses or is busy", async (t) => {
  const hub = await mockHub(t, files);
  await loadPretrained({ id }, silent);
  for (const status of [401, 403, 429, 500]) {
    Object.assign(hub, { status, requests: [] });
    const reporter = listener();
    checkWeights(t, await loadPretrained({ id }, reporter));
    t.equal(hub.requests.length, 1);
    t.equal(/refuses .* Using the cached copy/.test(reporter.said), status < 429);
  }
});

t.test("the older names of the variables count, unless the newer are set", async (t) => {
  const hub = await mockHub(t, files);
  Object.assign(process.env, { TRANSFORMERS_OFFLINE: "1", HUGGING_FACE_HUB_TOKEN: "older" });
  await t.rejects(fetchWeights(), /TRANSFORMERS_OFFLINE is set/);
  process.env.HF_HUB_OFFLINE = "0";
  await fetchWeights();
  t.equal(hub.requests[0].authorization, "Bearer older");
  process.env.HF_TOKEN = "newer";
  await fetchWeights();
  t.equal(hub.requests.at(-1).authorization, "Bearer newer");
});

t.test("the token goes to the hub, and not to its storage", async (t) => {
  const hub = await mockHub(t, files);
  process.env.HF_TOKEN = "made-up\n";
  await fetchWeights();
  const seen = new Set(hub.requests.map(({ hub, authorization }) => `${hub ? "hub" : "storage"} ${authorization}`));
  t.strictSame([...seen], ["hub Bearer made-up", "storage undefined"]);
});

t.test("a wrong, gated, incomplete or unsupported model is named, with the remedy", async (t) => {
  const hub = await mockHub(t, { ...small, "lab/gpt/config.json": '{"model_type": "gpt2"}' });
  const refused = (spec, message) => t.rejects(loadPretrained(spec, silent), { name: "UdcorefError", message });
  await refused({ id: "lab/typo" }, /the hub has no such model/);
  await refused({ id: "./nowhere" }, /neither a folder nor the id/);
  await refused({ id, revision: "../x" }, /lies outside/);
  await refused({ id: "lab/gpt" }, /type gpt2. The supported types are bert/);
  await refused({ id, layers: 4 }, /has 3 layers/);
  await refused({ id }, /has no model.safetensors or/);
  hub.status = 401;
  await refused({ id: "lab/gated" }, /set HF_TOKEN/);
});

t.test("transfers that are done let go of the caller's signal, even after a garbage collection", async (t) => {
  const { signal } = new AbortController();
  const transfers = [1, 2, 3].map(() => following(signal));
  await setImmediate();
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
  for (const transfer of transfers) transfer.abort();
  t.strictSame(getEventListeners(signal, "abort"), []);
});
