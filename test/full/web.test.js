import { mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import t from "tap";
import { build } from "vite";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { load } from "../../dist/src/index.js";
import { CONLL_METRICS } from "../../dist/src/scoring/metrics/options.js";
import { Scorer } from "../../dist/src/scoring/metrics/scorer.js";
import { launchBrowser, openPage } from "../support/browser.js";
import { shared } from "../support/data.js";
import { bundleSite, ROOT, serveFolder } from "../support/site.js";

/** It has no close call that int8's rounding, which differs between runtimes, could turn. */
const STORY = `Marta Quill lit the lamp, and she polished it. Tom brought the mail, and he left at noon.

Marta said that she would stay. She wrote to Tom, and he answered her.`;
const LITE = readFileSync(join(ROOT, "models/lite/model.json"), "utf8");
const folder = t.testdir({
  cut: { "model.json": LITE, "model.safetensors": "cut", "config.json": "", "tokenizer.json": "" },
  alone: { "index.html": '<script type="module">window.udcoref = import("./app.js")</script>' },
});
await bundleSite(folder);
symlinkSync(join(folder, "app.js"), join(folder, "alone/app.js"));
const [server, browser, node] = [await serveFolder(folder), await launchBrowser(), await load()];
t.teardown(() => Promise.all([browser.close(), server.close(), node.dispose()]));

/** Probabilities differ in their last digits between runtimes. */
const rounded = (result) =>
  JSON.parse(JSON.stringify(result, (key, value) => (/probabilit|confidence/i.test(key) ? undefined : value)));
const chainsOf = ({ entities }) => entities.map(({ mentions }) => mentions.map(({ start, end }) => [start, end]));
const scriptSize = (at) =>
  readdirSync(at).reduce((sum, name) => sum + (/\.m?js$/.test(name) ? statSync(join(at, name)).size : 0), 0);

/** The gold document's words with an answer's coreference. The answer's text has one character between words. */
function responseOf(gold, { entities }) {
  const response = Object.assign(gold.clone(), { entities: [] });
  const words = response.sentences.flatMap((sentence) => sentence.words);
  const starts = [0];
  for (const { form } of words) starts.push(starts.at(-1) + form.length + 1);
  const within = ({ start, end }) => words.filter((_, index) => starts[index] >= start && starts[index] < end);
  for (const { mentions } of entities) {
    const entity = response.addEntity();
    for (const mention of mentions.filter(({ zero }) => !zero))
      entity.addMention(within(mention), within(mention.head)[0]);
  }
  return response;
}

t.test("bundled by esbuild", async (t) => {
  t.ok(scriptSize(folder) < 1.5e6, `${scriptSize(folder)} bytes of script`);
  const page = await openPage(t, browser, server.url);

  await t.test("it reports the download, and gives Node's answer, rewriting and chunks", async (t) => {
    const { news, ...results } = await page.evaluate(async (text) => {
      const news = [];
      window.coref = await (await udcoref).load({ model: "models/lite", onProgress: (step) => news.push(step) });
      const calls = [
        coref.resolve(text),
        coref.rewrite([text], { threshold: 0 }),
        coref.chunk(text, { size: 100, threshold: 0 }),
      ];
      return { news, device: coref.device, results: await Promise.all(calls) };
    }, STORY);
    const calls = [
      node.resolve(STORY),
      node.rewrite([STORY], { threshold: 0 }),
      node.chunk(STORY, { size: 100, threshold: 0 }),
    ];
    t.strictSame(rounded(results), rounded({ device: "cpu", results: await Promise.all(calls) }));
    t.ok(news.length > 2 && news[0].loaded < news[0].total && news.at(-1).loaded === news[0].total);
  });

  await t.test("a conversation is saved as JSON, and Node takes it up", async (t) => {
    const turns = ["Tell me about Marta Quill.", "She keeps a lighthouse.", "Where does she live?"].map(
      (text, index) => ({ speaker: index % 2 ? "Assistant" : "User", text }),
    );
    const { saved, last } = await page.evaluate(async (turns) => {
      const chat = coref.conversation();
      await chat.add(turns.slice(0, 2));
      return { saved: JSON.stringify(chat), last: await chat.add(turns[2]) };
    }, turns);
    t.equal(last.text, "Where does Marta Quill live?");
    t.strictSame(rounded(await node.conversation({ saved }).add(turns[2])), rounded(last));
  });

  await t.test("an option has the type and the error that it has in Node", async (t) => {
    const faultOf = (options) => load(options).then(String, ({ message }) => message);
    for (const options of [{ threshold: "half" }, { people: false, cast: [["Jo"]] }, { language: "english" }]) {
      const inBrowser = async (options) => (await udcoref).load(options).then(String, ({ message }) => message);
      t.equal(await page.evaluate(inBrowser, { model: "models/lite", ...options }), await faultOf(options));
    }
  });

  await t.test("it is within 0.3 CoNLL of Node on the dev set of GUM", async (t) => {
    const corpus = gunzipSync(readFileSync(shared("corpora/en_gum-dev.conllu.gz"))).toString();
    const [here, there] = [0, 1].map(() => new Scorer({ match: "head", singletons: false, metrics: CONLL_METRICS }));
    for (const gold of parseConllu(corpus)) {
      const tokens = gold.sentences.map(({ words }) => words.map(({ form }) => form));
      here.add(gold, responseOf(gold, await node.resolve(tokens)));
      there.add(gold, responseOf(gold, await page.evaluate((tokens) => coref.resolve(tokens), tokens)));
    }
    const [expected, found] = [here.scores.conll, there.scores.conll];
    t.ok(expected > 55 && Math.abs(found - expected) <= 0.3, `${found.toFixed(2)} against ${expected.toFixed(2)}`);
  });

  await t.test("an abort and a wrong call harm no other, and dispose ends the workers", async (t) => {
    const outcomes = await page.evaluate(async (text) => {
      const { UsageError } = await udcoref;
      const fault = (error) => (error instanceof UsageError ? error.message : error.name);
      const calls = [
        coref.resolve(text.repeat(2000), { signal: AbortSignal.timeout(300) }),
        coref.resolve(text, { treshold: 1 }),
        coref.resolve(new TextEncoder().encode("%PDF-1.7"), { format: "pdf" }),
        coref.resolve(text).then(({ entities }) => entities[0].name),
        coref.dispose().then(() => coref.resolve(text)),
      ];
      return Promise.all(calls.map((call) => call.catch(fault)));
    }, STORY);
    t.match(outcomes, ["TimeoutError", /no option "treshold"/, /does not read PDF/, /Marta/, /disposed/]);
    await Promise.all(page.workers().map((worker) => new Promise((closed) => worker.once("close", closed))));
  });

  await t.test("a second visit downloads only the manifest", async (t) => {
    await page.reload();
    server.asked.length = 0;
    await page.evaluate(async () => (await (await udcoref).load({ model: "models/lite/model.json" })).dispose());
    t.strictSame(
      server.asked.filter((path) => path.startsWith("/models")),
      ["/models/lite/model.json"],
    );
  });
});

t.test("a load that fails says why", async (t) => {
  const faults = (page, options) =>
    page.evaluate(async (all) => {
      const { load } = await udcoref;
      const controller = new AbortController();
      const messages = [];
      for (const one of [
        ...all,
        { model: "/models/lite", signal: controller.signal, onProgress: () => controller.abort() },
      ])
        messages.push(await load(one).catch(({ message }) => message));
      return messages;
    }, options);
  const options = [
    {},
    { model: "nowhere" },
    { model: "cut" },
    { model: "models/base" },
    { model: "cut", device: "webgpu" },
  ];
  t.match(await faults(await openPage(t, browser, server.url), options), [
    /needs the URL/,
    /nowhere\/model.json: the server answers 404/,
    /cut short or altered/,
    /Use lite/,
    /offers no WebGPU/,
    /aborted/,
  ]);
  t.match(await faults(await openPage(t, browser, `${server.url}alone/`), []), [/udcoref\/web\/worker/]);
});

const resolveIn = (page, options) =>
  page.evaluate(
    async ([text, options]) => {
      const coref = await (await udcoref).load({ model: "/models/lite", ...options });
      return { device: coref.device, answer: await coref.resolve(text) };
    },
    [STORY, options],
  );

t.test("Vite bundles it with no settings", async (t) => {
  const root = t.testdir({ "index.html": '<script type="module" src="main.js"></script>', node_modules: {} });
  writeFileSync(join(root, "main.js"), 'import { load } from "udcoref/web"; window.udcoref = { load };');
  symlinkSync(ROOT, join(root, "node_modules/udcoref"));
  await build({ root, configFile: false, logLevel: "error" });
  symlinkSync(join(ROOT, "models"), join(root, "dist/models"));
  const site = await serveFolder(join(root, "dist"));
  t.teardown(site.close);
  const assets = join(root, "dist/assets");
  t.ok(scriptSize(assets) < 1.5e6, `${scriptSize(assets)} bytes of script`);
  t.notMatch(readdirSync(assets).join(), "browser-external", "no stand-in for a module of Node's");
  t.strictSame(
    chainsOf((await resolveIn(await openPage(t, browser, site.url))).answer),
    chainsOf(await node.resolve(STORY)),
  );
});

/** A copy of the site whose worker first runs `setUp`. */
function siteWith(name, setUp) {
  mkdirSync(join(folder, name));
  for (const file of readdirSync(folder).filter((file) => /^(index|app|ort)/.test(file)))
    symlinkSync(join(folder, file), join(folder, name, file));
  writeFileSync(join(folder, name, "worker.js"), `(${setUp})();${readFileSync(join(folder, "worker.js"))}`);
  return `${server.url}${name}/`;
}

t.test("a GPU that gives no device gives way to WebAssembly", async (t) => {
  const url = siteWith("broken", () => {
    const adapter = {
      info: {},
      features: new Set(),
      limits: {},
      requestDevice: () => Promise.reject(new Error("lost")),
    };
    Object.defineProperty(navigator, "gpu", { value: { requestAdapter: async () => adapter } });
  });
  const { device, answer } = await resolveIn(await openPage(t, browser, url));
  t.strictSame([device, chainsOf(answer)], ["cpu", chainsOf(await node.resolve(STORY))]);
});

t.test("WebGPU in software is not chosen; passed off as hardware it is, and agrees with Node", async (t) => {
  const gpu = await launchBrowser(["--enable-unsafe-webgpu", "--use-webgpu-adapter=swiftshader"]);
  const page = await openPage(t, gpu, server.url);
  t.teardown(() => gpu.close());
  t.equal((await resolveIn(page)).device, "cpu");
  await page.goto(
    siteWith("hardware", () => {
      Object.defineProperty(GPUAdapterInfo.prototype, "isFallbackAdapter", { value: false });
      // On a busy machine, software may take longer than a real GPU is given.
      const { setTimeout: later } = self;
      self.setTimeout = (task, delay) => (delay >= 60_000 ? 0 : later(task, delay));
    }),
  );
  const { device, answer } = await resolveIn(page, { mode: "exact" });
  const exact = await load({ mode: "exact" });
  const expected = await exact.resolve(STORY).finally(exact.dispose);
  t.strictSame([device, chainsOf(answer)], ["webgpu", chainsOf(expected)]);
  const [ours, theirs] = [answer, expected].map(({ entities }) => entities.flatMap(({ mentions }) => mentions));
  t.ok(ours.every(({ probability }, index) => Math.abs(probability - theirs[index].probability) < 0.002));
});
