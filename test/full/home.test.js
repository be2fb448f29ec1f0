import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import t from "tap";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../../dist/src/formats/conllu/writer.js";
import { parseCast } from "../../dist/src/people/cast-file/read.js";
import { tokenized } from "../support/annotate.js";
import { isInView, launchBrowser, PHONE } from "../support/browser.js";
import { cli } from "../support/cli.js";
import { openHome } from "../support/home.js";
import { serve } from "../support/serve.js";
import { ROOT, serveFolder } from "../support/site.js";

const browser = await launchBrowser();
t.teardown(() => browser.close());
const server = await serve(t, ["text", "--max-size", "200000", "--threads", "1"]);
const site = join(t.testdir(), "site");
await cli(["demo", site]);
const files = await serveFolder(site);
t.teardown(files.close);

const SHORT = "Marta Quill said that she would come.";
const LONG = readFileSync(join(ROOT, "examples/story.txt"), "utf8").repeat(200);
const POLISH =
  "Marta powiedziała, że przyjdzie jutro wieczorem, ponieważ jej brat jest chory i nie może zostać sam w domu.";

const CHAPTERS = ["Marta Quill lit the lamp, and she slept.", "Pip rowed, and he sang.", "Marta woke, and she ate."]
  .map((text, index) => `Chapter ${index + 1}\n\n${text} ${text}\n\n`)
  .join("");

const open = (t, url, options) => openHome(t, browser, url, options);
const fixture = (name) => readFileSync(join(ROOT, "test/fixtures/documents", name));

for (const [name, { url }] of Object.entries({ "the server's page": server, "the demo": files })) {
  t.test(name, async (t) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const { page, field, start, resolve, ended, drop, saved, tab } = await open(t, url, { permissions });
    const paragraphs = () => page.locator(".text p").allTextContents();
    const button = (name, group) =>
      (group ? page.getByRole("group", { name: group }) : page).getByRole("button", { name, exact: true });

    await t.test("resolves on Ctrl+Enter, and then n walks the mentions", async (t) => {
      await resolve(SHORT);
      for (const key of ["n", "n"]) await page.keyboard.press(key);
      t.strictSame([await page.locator(".here").textContent(), await field.inputValue()], ["she", SHORT]);
    });

    await t.test("shows the characters and the resolved text", async (t) => {
      await page.getByRole("tab", { name: "Resolved text" }).click();
      // A paragraph is laid out only in the frame after it comes into view, and until then has no `innerText`.
      t.ok(await isInView(page.locator(".prose div")));
      t.equal(await page.locator(".prose").innerText(), "Marta Quill said that Marta Quill would come.");
      await page.getByRole("tab", { name: "Characters" }).click();
      await page.locator(".character", { hasText: /Marta Quill2 mentions.*she/ }).click();
      t.strictSame(await page.locator(".m.lit:visible").allTextContents(), ["Marta Quill", "she"]);
    });

    await t.test("marks the result as stale while the text differs", async (t) => {
      await field.press("End");
      await field.press("n");
      t.ok(await page.locator("#stale").isVisible());
      await field.press("Backspace");
      t.notOk(await page.locator("#stale").isVisible());
    });

    await t.test("shows the progress of a long text, which can be cancelled", async (t) => {
      await start(LONG);
      await page.getByText(/Resolving: [1-9]\d?%/).waitFor();
      await page.getByRole("button", { name: "Cancel" }).click();
      await ended();
      t.equal(await page.locator("#messages").innerText(), "Cancelled.");
    });

    await t.test("says each time that a language was not measured", async (t) => {
      for (const text of [POLISH, `${POLISH} ${POLISH}`]) {
        await resolve(text);
        t.match(await page.locator("#messages").innerText(), /not measured in Polish/);
      }
    });

    await t.test("takes a dropped file, keeps its markup as text, and names one that is no text", async (t) => {
      await drop("<b>.MD", Buffer.from("\ufeff# A visit\r\n\r\n**Marta** wrote &lt;img src=x&gt; when she came.\r\n"));
      await page.locator("#summary", { hasText: "Markdown" }).waitFor();
      t.strictSame(await page.locator(".text p").allTextContents(), [
        "A visit",
        "Marta wrote <img src=x> when she came.",
      ]);
      await drop("wide.txt", Buffer.from(`\ufeff${SHORT}`, "utf16le"));
      await page.locator("#chains h2", { hasText: "wide" }).waitFor();
      t.strictSame(await paragraphs(), [SHORT]);
      await drop("old.txt", Buffer.from("Zoë came.", "latin1"));
      t.equal(
        await page.locator(".failure").innerText(),
        "old.txt: it is not text in UTF-8. Save it as UTF-8, or paste its text.",
      );
    });

    await t.test("reads books and office files, and gives back the typed text that they pushed aside", async (t) => {
      await field.fill("My own words.");
      await button("Example").click();
      for (const file of ["pandoc.epub", "pandoc.docx", "libreoffice.pdf"]) {
        await drop(file, fixture(file));
        await page
          .locator("#summary", { hasText: { epub: "EPUB", docx: "Word", pdf: "PDF" }[file.split(".")[1]] })
          .waitFor();
        t.match((await paragraphs()).join(" "), /ferry/i);
      }
      await drop("cut.epub", fixture("pandoc.epub").subarray(0, 900));
      t.match(await page.locator(".failure").innerText(), "cut.epub: it is damaged");
      await drop("scan.pdf", fixture("scan.pdf"));
      await page.locator(".failure", { hasText: "no text layer" }).waitFor();
      await page.keyboard.press("Control+z");
      t.equal(await field.inputValue(), "My own words.");
      await button("Example").click();
      await ended();
      await page.reload();
      await button("Bring back my text").click();
      t.equal(await field.inputValue(), "My own words.");
    });

    await t.test("tells pasted HTML, and takes the reader's word for the format and the language", async (t) => {
      const html = "Marta said that <em>she</em> would come.";
      await resolve(html);
      t.strictSame(await paragraphs(), ["Marta said that she would come."]);
      await page.locator("#format").selectOption("Plain text");
      await page.locator("#language").selectOption("German");
      t.ok(await page.locator("#stale").isVisible());
      await resolve(html);
      t.strictSame(
        [await paragraphs(), await page.locator("#summary").innerText()],
        [[html], "Read as: Plain text · German"],
      );
      for (const menu of ["#format", "#language"]) await page.locator(menu).selectOption("Automatic");
    });

    await t.test("copies and saves each result, Markdown with all its white space", async (t) => {
      const markdown = `# Plan\n\n${SHORT}\n\n- one\n    - two\n\n\n    code  here\n\nThe end.`;
      const expected = markdown.replace("she", "Marta Quill");
      const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
      await resolve(markdown);
      await tab("Resolved text");
      await page.locator(".prose").selectText();
      await page.keyboard.press("Control+c");
      t.equal((await clipboard()).trimEnd(), expected);
      t.strictSame(await saved(button("Save", "Resolved text")), ["text.resolved.md", expected]);
      await tab("Characters");
      t.match(await saved(button("Save", "CSV")), [
        "text.characters.csv",
        /^\ufeffdocument,.*\n.*,Marta Quill,person,/,
      ]);
      await tab("Chains");
      await button("Copy", "JSON").click();
      await button("Copied").waitFor();
      t.has(JSON.parse(await clipboard()), { text: markdown, format: "markdown" });
      const [document] = parseConllu((await saved(button("Save", "CoNLL-U")))[1]);
      t.ok(document.entities.some(({ mentions }) => mentions.join() === "Marta Quill,she"));
    });

    await t.test("the arrow keys choose a tab, and a character lifts the filter of another type", async (t) => {
      await resolve("Marta Quill bought a boat, and she painted it.");
      await page.locator('[data-filter]:not([data-filter=""], [data-filter="person"])').first().click();
      await page.getByRole("tab", { name: "Chains" }).focus();
      for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
      t.equal(await page.locator('[aria-selected="true"]:focus').textContent(), "Characters");
      await page.locator(".character").click();
      t.strictSame([await page.locator(".off").count(), await page.locator(".here").textContent()], [0, "Marta Quill"]);
    });

    await t.test("draws each character's chapters, and joins and parts names into a cast", async (t) => {
      const names = () => page.locator(".character > b").allTextContents();
      const apply = () => button("Apply the cast").click().then(ended);
      await resolve(CHAPTERS);
      await tab("Characters");
      const bars = page.locator(".appearances", { hasText: "Marta" }).locator("[title]");
      t.strictSame(await bars.evaluateAll((all) => all.map(({ title }) => title)), [
        "Chapter 1: 4 mentions",
        "Chapter 3: 4 mentions",
      ]);
      await bars.last().click();
      t.equal(await page.locator("#position").textContent(), "5 of 8");
      await tab("Characters");
      await page.getByText("Join or part names").click();
      await page.locator("#alias").selectOption({ label: "Marta" });
      await button("Part").click();
      await apply();
      t.strictSame((await names()).sort(), ["Marta", "Marta Quill", "Pip"]);
      await page.locator("#one").selectOption({ label: "Pip" });
      await page.locator("#other").selectOption({ label: "Marta" });
      await button("Join").click();
      await apply();
      t.strictSame((await names()).sort(), ["Marta Quill", "Pip"]);
      t.strictSame(parseCast((await saved(button("Save the cast")))[1].slice(1)), [["Marta Quill"], ["Pip", "Marta"]]);
      for (const line of ["Pip", "Marta Quill"]) await button(`Remove the line of ${line}`).click();
      await tab("Chains");
    });

    await t.test("leads by a document's link to the document", async (t) => {
      await resolve(formatConllu(["a", "b", "c", "d", "last"].map((id) => tokenized(SHORT, {}, id))));
      await page.getByRole("link", { name: "last" }).click();
      t.strictSame([await isInView(page.locator("#d5 h2")), await page.locator("#form").count()], [true, 1]);
    });

    await t.test("turns right to left after a Latin word, and keeps the text over a reload", async (t) => {
      const hebrew = "Dana אמרה כי היא באה מחר.";
      await resolve(hebrew);
      t.equal(await page.locator(".text p").getAttribute("dir"), "rtl");
      await page.reload();
      t.strictSame([await field.inputValue(), await field.getAttribute("dir")], [hebrew, "rtl"]);
    });
  });
}

t.test("on a phone in dark mode, the text and then the result get the room", async (t) => {
  const { page, ended } = await open(t, server.url, { ...PHONE, colorScheme: "dark" });
  const { width, height } = await page.locator("textarea").boundingBox();
  t.ok(width > 360 && height > 350);
  await page.getByRole("button", { name: "Example" }).tap();
  await ended();
  for (const mention of [page.locator(".m").first(), page.locator(".m").last()]) t.ok(await isInView(mention));
  const looks = () => [document.documentElement.scrollWidth, getComputedStyle(document.body).colorScheme];
  t.strictSame(await page.evaluate(looks), [390, "dark"]);
  await page.setViewportSize({ width: 320, height: 640 });
  for (const tab of await page.getByRole("tab").all()) {
    await tab.tap();
    const { x, width, height } = await tab.boundingBox();
    t.ok(height < 50 && x + width <= 320, "a tab has one line");
    t.equal((await page.evaluate(looks))[0], 320);
  }
});

/** The demo on a server of its own, in a browser that has four cores and so starts further workers. */
async function openAlone(t, options) {
  const own = await serveFolder(site);
  t.teardown(own.close);
  const home = await open(t, own.url, options);
  const session = await home.page.context().newCDPSession(home.page);
  await session.send("Emulation.setHardwareConcurrencyOverride", { hardwareConcurrency: 4 });
  return { ...home, disconnect: own.close, messages: () => home.page.locator("#messages").innerText() };
}

t.test("the demo goes on when a further worker cannot start", async (t) => {
  const { page, resolve, messages } = await openAlone(t, { serviceWorkers: "block" });
  await resolve(SHORT);
  let refused = 0;
  // Unlike a server that has stopped, this leaves the browser's own cache no say.
  await page.context().route("**/*", (route) => route.abort().then(() => refused++));
  await resolve(LONG.slice(0, 6000));
  t.ok(refused > 0, "a further worker was asked for");
  t.strictSame([await messages(), (await page.locator(".m").count()) > 100], ["", true]);
});

t.test("after one use the demo reloads offline, and before it says in plain words what it lacks", async (t) => {
  const used = await openAlone(t);
  await used.resolve(SHORT);
  await used.page.evaluate(async () => {
    while (!(await caches.match("pdfjs.js"))) await new Promise((later) => setTimeout(later, 100));
  });
  used.disconnect();
  await used.page.reload();
  await used.drop("libreoffice.pdf", fixture("libreoffice.pdf"));
  await used.page.locator("#view, .failure").filter({ visible: true }).waitFor();
  t.strictSame(
    [await used.messages(), await used.page.locator("#summary").innerText()],
    ["", "Read as: PDF · English"],
  );

  const seen = await openAlone(t);
  await seen.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  seen.disconnect();
  await seen.page.reload();
  await seen.resolve(SHORT);
  t.equal(await seen.messages(), "A part of this page could not be downloaded. Check the connection, and try again.");
});

t.test("a refusal, a server that has stopped, and a demo opened as a file are explained", async (t) => {
  const { page, resolve } = await open(t, server.url);
  await resolve("a ".repeat(100_001));
  t.match(
    await page.locator(".failure").innerText(),
    "This server takes at most 200,000 bytes. Resolve the text in parts.",
  );
  await server.stop();
  await resolve(SHORT);
  t.match(await page.locator(".failure").innerText(), "does not answer");
  const local = await open(t, pathToFileURL(join(site, "index.html")).href);
  await local.resolve(SHORT);
  t.match(await local.page.locator(".failure").innerText(), "Serve this folder");
});
