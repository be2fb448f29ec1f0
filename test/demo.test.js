import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import t from "tap";
import { UsageError } from "../dist/src/index.js";
import { filesOf } from "../dist/src/library/web/folder.js";
import { offer, Remote } from "../dist/src/model/backends/onnx-web/channel.js";
import { cli } from "./support/cli.js";

const SMALL = fileURLToPath(new URL("fixtures/format-1", import.meta.url));

t.test("the site holds all that it needs, names no other host, and can be written again", async (t) => {
  const site = join(t.testdir(), "site");
  t.equal((await cli(["demo", site, "--model", SMALL])).status, 0);
  t.equal((await cli(["demo", site, "--model", SMALL])).status, 0);
  t.strictSame(readdirSync(join(site, "model")), ["model.json", "model.safetensors"]);
  const names = readdirSync(site);
  const scripts = names.filter((name) => /^(?:worker|part-)/.test(name)).map((name) => readFileSync(join(site, name)));
  const imported = new Set(scripts.join("").match(/(?<=(?:import\(?|from)"\.\/)[^"]+/g));
  t.strictSame(
    [...imported].filter((name) => !names.includes(name)),
    [],
  );
  t.ok(["ort.wasm.js", "pdfjs.js", "mammoth.js"].every((name) => imported.has(name)));
  t.notMatch(readFileSync(join(site, "index.html"), "utf8"), /https?:/);
});

t.test("other people's files are left alone, and a model that needs the hub is refused", async (t) => {
  const folder = t.testdir({ blog: { "index.html": "mine" }, file: "" });
  t.match(await cli(["demo", join(folder, "blog")]), { status: 1, stderr: /holds other files/ });
  t.equal(readFileSync(join(folder, "blog/index.html"), "utf8"), "mine");
  t.match(await cli(["demo", join(folder, "file")]), { status: 1, stderr: /^[^\n]*file: [^\n]*\n$/ });
  t.match(await cli(["demo", join(folder, "new"), "--model", "base"]), { status: 1, stderr: /xlm-roberta.*Use lite/ });
  t.match(await cli(["demo"]), { status: 2, stderr: /folder/ });
  t.strictSame(readdirSync(folder), ["blog", "file"]);
  t.throws(() => filesOf({ encoder: {}, files: { "../key": "" } }, "model.json"), /not a file name/);
});

t.test("a call to a worker carries progress, errors and an abort", async (t) => {
  const { port1, port2 } = new MessageChannel();
  const remote = new Remote(Object.assign(port1, { terminate: () => port1.close() }));
  let stopped;
  const hasStopped = new Promise((resolve) => {
    stopped = resolve;
  });
  offer(port2, {
    double: async (number) => 2 * number,
    refuse: () => Promise.reject(new UsageError("Give another.")),
    wait: (_, { signal, onProgress }) =>
      new Promise(() => {
        signal.addEventListener("abort", stopped);
        onProgress("waiting");
      }),
  });
  t.equal(await remote.call("double", 21), 42);
  t.type(await remote.call("refuse").catch((error) => error), UsageError);
  const controller = new AbortController();
  const onProgress = (news) => controller.abort(new Error(news));
  await t.rejects(remote.call("wait", null, { signal: controller.signal, onProgress }), { message: "waiting" });
  await hasStopped;
  const unfinished = remote.call("wait");
  remote.close(new Error("closed"));
  for (const call of [unfinished, remote.call("double", 1)]) await t.rejects(call, { message: "closed" });
});
