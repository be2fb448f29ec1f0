import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import t from "tap";
import { formatConllu } from "../../dist/src/formats/conllu/writer.js";
import { annotated, ZERO_AND_GAP } from "../support/annotate.js";
import { launchBrowser } from "../support/browser.js";
import { cli } from "../support/cli.js";
import { serve } from "../support/serve.js";

const browser = await launchBrowser();
t.teardown(() => browser.close());
const shared = (path) => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** Opens the page that a command writes, and fails on any error or request that it makes. */
async function open(t, args, input) {
  const file = join(t.testdir(), "page.html");
  writeFileSync(file, (await cli(args, { input })).stdout);
  const page = await browser.newPage();
  t.teardown(() => page.close());
  page.on("pageerror", (error) => t.error(error));
  page.on("console", (message) => t.fail(message.text()));
  page.on("request", (request) => request.url().startsWith("file:") || t.fail(`asked for ${request.url()}`));
  await page.goto(pathToFileURL(file).href);
  return { page, lit: () => page.locator(".m.lit").allTextContents() };
}

const STORY = formatConllu([
  annotated("[Ann]1 fed [[her]1 cat]2. [She]1 loves [it]2.", "one"),
  annotated("[Tom]1 said [he]1 would.", "two"),
]);

t.test("pointing lights a chain within its document, and a click holds it", async (t) => {
  const { page, lit } = await open(t, "-H", STORY);
  await page.locator(".m .m").hover();
  t.strictSame(await lit(), ["Ann", "her", "She"]);
  await page.locator("h1").hover();
  t.strictSame(await lit(), []);
  await page.getByText("it", { exact: true }).click();
  await page.locator("h1").hover();
  t.strictSame(await lit(), ["her cat", "it"]);
});

t.test("the keyboard walks the entities and their mentions", async (t) => {
  const { page, lit } = await open(t, "-H", STORY);
  await page.locator("aside button").first().focus();
  t.strictSame(await lit(), ["Ann", "her", "She"]);
  const visited = [];
  for (const key of ["Enter", "n", "n", "n", "p"]) {
    await page.keyboard.press(key);
    visited.push(await page.locator(".here").textContent());
  }
  t.strictSame(visited, ["Ann", "her", "She", "Ann", "She"]);
  await page.keyboard.press("Tab");
  t.strictSame(await lit(), ["her cat", "it"]);
  await page.keyboard.press("Escape");
  t.strictSame(await lit(), []);
});

t.test("markup stays text, Hebrew runs from the right, and a zero can be seen", async (t) => {
  const markup = "</script><img src=x onerror=alert(1)> =1+1";
  const input =
    ZERO_AND_GAP + formatConllu([annotated(`${markup}\n\n[דנה]1 אמרה כי [היא]1 באה.`, "<i>")]).replaceAll("e1", "e9");
  const { page } = await open(t, "-H", input);
  t.equal(await page.locator("#d2 .text p").first().textContent(), markup);
  const [name, pronoun] = await Promise.all(
    (await page.locator("#d2 .m").all()).map((mention) => mention.boundingBox()),
  );
  t.ok(name.x > pronoun.x && pronoun.x > 400);
  t.ok((await page.locator(".zero").boundingBox()).width > 8);
});

t.test("a book is laid out only where it is looked at", async (t) => {
  const paragraph = "[Ann]1 gave [the old dog]2 to [[her]1 brother]3, and [he]3 took [it]2 home by the long road. ";
  const book = annotated(paragraph, "book");
  const [head, body] = formatConllu([book]).split(/# newpar\n.*\n/);
  const { page } = await open(t, "-H", head + body.repeat(11_000));
  t.match(await page.locator("h2").textContent(), "209,000 words");
  const laidOut = () =>
    page.evaluate(
      () =>
        [...document.querySelectorAll(".m")].filter((m) => m.checkVisibility({ contentVisibilityAuto: true })).length,
    );
  await page.locator("aside button").first().focus();
  await page.keyboard.press("p");
  t.equal(await page.locator(".m.lit").count(), 22_000);
  await page.waitForFunction(() => Math.abs(document.querySelector(".here").getBoundingClientRect().y) < innerHeight);
  t.ok((await laidOut()) < 3000, "of 66,000 mentions");
});

t.test("the error page of a real corpus has the scorer's figure, and marks what it counts", async (t) => {
  const [gold, response] = [
    shared("corpora/en_gum-dev.conllu.gz"),
    shared("cases/scorer/noisy/en_gum-dev.response.gz"),
  ];
  const { page, lit } = await open(t, ["ReadCoNLLU", `files=${response}`, "WriteHTML", `gold=${gold}`]);
  const { conll } = JSON.parse((await cli(["score", gold, response, "--json"])).stdout);
  t.equal(await page.locator("#conll").textContent(), conll.toFixed(2));
  for (const fault of ["missed", "spurious"]) {
    t.equal(
      await page.locator(`.text .${fault}:not(.more)`).count(),
      Number(await page.locator(`#${fault}`).textContent()),
    );
  }
  const scores = (await page.locator("#documents .bar").allTextContents()).map(Number);
  t.strictSame(
    scores,
    scores.toSorted((a, b) => a - b),
  );
  const split = page.locator("aside button[data-g]").first();
  await split.focus();
  t.equal((await lit()).length, Number(await split.locator("b").textContent()));
});

t.test("the server's page resolves pasted text, and shows a refusal", async (t) => {
  const { url } = await serve(t, ["text", "--max-size", "100", "--threads", "1"]);
  const page = await browser.newPage();
  await page.goto(url);
  await page.locator("textarea").fill("Marta Quill said that she would come.");
  await page.keyboard.press("Control+Enter");
  const frame = page.frameLocator("iframe");
  await frame.locator(".m").first().click();
  t.strictSame(await frame.locator(".m.lit").allTextContents(), ["Marta Quill", "she"]);
  await page.locator("textarea").fill("a".repeat(101));
  await page.locator("button").click();
  await page.getByText("larger than 100 bytes").waitFor();
  await page.close();
});
