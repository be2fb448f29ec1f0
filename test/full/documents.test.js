import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import t from "tap";
import { readSource } from "../../dist/src/text/sources/source.js";
import { launchBrowser, openPage } from "../support/browser.js";
import { fixture } from "../support/reading.js";
import { ROOT, serveFolder } from "../support/site.js";

const browser = await launchBrowser();
t.teardown(() => browser.close());

t.test("a browser reads every format as Node does", async (t) => {
  const folder = t.testdir();
  const entryPoints = [join(ROOT, "dist/src/text/sources/source.js")];
  await build({ entryPoints, outdir: folder, bundle: true, splitting: true, format: "esm", logLevel: "error" });
  writeFileSync(join(folder, "index.html"), "<title>Reading</title>");
  const server = await serveFolder(folder);
  t.teardown(() => server.close());
  const page = await openPage(t, browser, server.url);
  const files = {
    ...Object.fromEntries(readdirSync(join(ROOT, "test/fixtures/documents")).map((name) => [name, fixture(name)])),
    "a.eml": Buffer.from("From: Ida <ida@example.org>\n\nI came."),
    "a.vtt": Buffer.from("\ufeffWEBVTT\n\n00:01.000 --> 00:02.000\n<v Ida>I came.", "utf16le"),
  };
  for (const [file, bytes] of Object.entries(files)) {
    const inBrowser = await page.evaluate(
      async ([file, bytes]) => {
        const { readSource } = await import("./source.js");
        return readSource(Uint8Array.from(bytes), { file }).then(JSON.stringify, ({ message }) => message);
      },
      [file, [...bytes]],
    );
    t.equal(inBrowser, await readSource(bytes, { file }).then(JSON.stringify, ({ message }) => message), file);
  }
});

t.test("the paragraphs that Chromium prints come back whole, from one column or several", async (t) => {
  const prose = fixture("ferry.md")
    .toString()
    .split("\n\n")
    .filter((block) => block.length > 300);
  const paragraphs = Array.from(
    { length: 24 },
    (_, i) => `Part ${i} begins. ${prose[i % 2].replace("[^1]", "").replace(/\s+/g, " ")}`,
  );
  const page = await browser.newPage();
  for (const style of [
    "",
    "div { columns: 2; text-align: justify }",
    "div { columns: 3; text-align: justify }",
    "div { columns: 3 } p { margin: 0; text-indent: 2em }",
  ]) {
    await page.setContent(
      `<!doctype html><title>Ferry notes</title><style>${style}</style><h1>The sound</h1><div><p>${paragraphs.join("<p>")}`,
    );
    const pdf = await page.pdf({ displayHeaderFooter: true, margin: { top: "2cm", bottom: "2cm" } });
    const [{ text, structure }] = await readSource(pdf);
    t.strictSame(text.trim().split("\n\n"), ["The sound", ...paragraphs], style);
    t.match(structure.headings, [{ title: "The sound", level: 1 }]);
    t.ok(structure.pages.length > 1);
  }
});
