// The library in Chromium, from a plain file server: its first answer with the model cached, and its speed on GUM.
// Settings: documents=10, threads=2.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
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

const folder = mkdtempSync(join(tmpdir(), "udcoref-web-"));
await bundleSite(folder);
const [server, browser] = [await serveFolder(folder), await launchBrowser()];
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
  const seconds = await page.evaluate(async (sentences) => {
    const start = performance.now();
    await coref.resolve(sentences);
    return (performance.now() - start) / 1000;
  }, documents.flat());
  console.log(`Chromium ${browser.version()}, WebAssembly, lite, ${threads} workers`);
  console.log(`first answer, nothing cached: ${cold.toFixed(2)} s`);
  console.log(`first answer, model cached: ${warm.sort((a, b) => a - b)[1].toFixed(2)} s (median of 3; target 3)`);
  console.log(`${words} words of GUM: ${Math.round(words / seconds)} words a second (target 600)`);
} finally {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
}
