import { strToU8, zipSync } from "fflate";
import t from "tap";
import { chunk, rewrite } from "udcoref";
import { read, sentencesOf } from "./support/reading.js";

const chunked = async (...source) =>
  chunk(await read(...source))
    .map(({ text }) => text)
    .join("\n\n");

t.test("what a page strikes out is not read, and stays in its source", async (t) => {
  for (const old of [
    "<del>$50</del>",
    "<s>$<b>50</b></s>",
    "<strike>$50</strike>",
    '<span style="text-decoration: line-through">$50</span>',
  ]) {
    const page = `<p>It costs ${old} <ins>$30</ins>.</p><del><p>Old rule.</p></del>`;
    t.equal(await chunked(page, "a.html"), "It costs $30.");
    t.equal(rewrite(await read(page, "a.html")).text, page);
  }
  const markdown = "Ask ~~Ann~~ Eva.";
  t.strictSame(sentencesOf(await read(markdown, "a.md")), ["Ask Eva ."]);
  t.equal(await chunked(markdown, "a.md"), markdown);
});

t.test("a book's asides and headers are its own", async (t) => {
  const files = {
    "META-INF/container.xml": '<rootfile full-path="a.opf"/>',
    "a.opf": '<package><item id="a" href="a.xhtml"/><itemref idref="a"/></package>',
    "a.xhtml": `<header>Dawn</header><p>Ida rowed.</p><aside class="sidebar">See <a href="#b">the tides</a></aside><footer>Oslo</footer>`,
  };
  const book = zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
  t.equal(await chunked(book, "a.epub"), "Dawn\n\nIda rowed.\n\nSee the tides\n\nOslo");
});

t.test("prose beside a page's text is kept, unless the page says where its main part is", async (t) => {
  for (const box of [
    "<aside>Never ship.</aside>",
    "<header>Never ship.</header>",
    "<div role=complementary>Never ship.</div>",
  ]) {
    t.equal(await chunked(`<p>Ida packs.</p>${box}`, "a.html"), "Ida packs.\n\nNever ship.");
    t.equal(await chunked(`<main>Ida packs.</main>${box}`, "a.html"), "Ida packs.");
  }
  t.match(await chunked("<main>Ida packs.</main><aside class=warning>No gas</aside>", "a.html"), /No gas/);
  const links = "<aside>More. <a href=/a>Why we never ship batteries.</a></aside><header>Shop.com</header>";
  t.equal(await chunked(`<p>Ida packs.</p>${links}`, "a.html"), "Ida packs.");
});
