// The library in Chromium, from a plain file server: its first answer with the model cached, and its speed on GUM.
// Settings: documents=10, threads=2; gpu=1 lets it choose WebGPU, on Linux with Vulkan.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { load } from "../dist/src/index.js";
import { launchBrowser } from "../test/support/browser.js";
import { bundleSite, ROOT, serveFolder } from "../test/support/site.js";
import { shared } from "./support/data.js";
import { settings } from "./support/measure.js";

const threads = Number(settings.threads ?? Math.min(2, availableParallelism()));
const corpus = gunzipSync(readFileSync(shared("corpora/en_gum-dev.conllu.gz"))).toString();
const documents = parseConllu(corpus)
  .slice(0, Number(settings.documents ?? 10))
  .map(({ sentences }) => sentences.map(({ words }) => words.map(({ form }) => form)));
const words = documents.flat(2).length;
const story = readFileSync(join(ROOT, "examples/story.txt"), "utf8");

/** Each mention with the one before it in its entity. */
const linksOf = (entities) =>
  entities.flatMap(({ mentions }) =>
    mentions.slice(1).map(({ start, end }, i) => `${mentions[i].start} ${start} ${end}`),
  );

const folder = mkdtempSync(join(tmpdir(), "udcoref-web-"));
await bundleSite(folder);
const VULKAN = ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-angle=vulkan", "--disable-vulkan-surface"];
const [server, browser] = [await serveFolder(folder), await launchBrowser(settings.gpu === "1" ? VULKAN : undefined)];
try {
  const page = await browser.newPage();
  /** In seconds, from the start of the page's navigation. */
  async function firstAnswer() {
    await page.goto(server.url);
    return page.evaluate(
      async ([text, threads]) => {
        window.coref = await (await udcoref).load({ model: "models/lite", threads });
        await coref.resolve(text);
        return performance.now() / 1000;
      },
      [story, threads],
    );
  }
  const [cold, ...warm] = [await firstAnswer(), await firstAnswer(), await firstAnswer(), await firstAnswer()];
  // As one long text, the way a reader pastes it.
  const { seconds, entities, device } = await page.evaluate(async (sentences) => {
    const start = performance.now();
    const { entities } = await coref.resolve(sentences);
    return { seconds: (performance.now() - start) / 1000, entities, device: coref.device };
  }, documents.flat());
  const engine = device === "cpu" ? `WebAssembly, ${threads} workers` : "WebGPU";
  console.log(`Chromium ${browser.version()}, lite, ${engine}`);
  console.log(`first answer, nothing cached: ${cold.toFixed(2)} s`);
  console.log(`first answer, model cached: ${warm.sort((a, b) => a - b)[1].toFixed(2)} s (median of 3; target 3)`);
  console.log(`${words} words of GUM: ${Math.round(words / seconds)} words a second (target 600)`);
  const node = await load({ device: "cpu", mode: "exact" });
  const expected = linksOf((await node.resolve(documents.flat()).finally(node.dispose)).entities);
  const found = new Set(linksOf(entities));
  const kept = expected.filter((link) => found.has(link)).length;
  console.log(`It finds ${found.size} links, with ${kept} of the ${expected.length} that Node finds in float32.`);
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
