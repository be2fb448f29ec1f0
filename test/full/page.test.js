import t from "tap";
import { formatConllu } from "../../dist/src/formats/conllu/writer.js";
import { annotated, ZERO_AND_GAP } from "../support/annotate.js";
import { isInView, launchBrowser, PHONE } from "../support/browser.js";
import { openReport } from "../support/report.js";

const browser = await launchBrowser();
t.teardown(() => browser.close());
const open = (t, input, options) => openReport(t, browser, "-H", { input, ...options });

const story = annotated("[Ann]1 fed [[her]1 cat]2. [She]1 loves [it]2.", "one");
[story.entities[0].type, story.entities[1].type] = ["person", "animal"];
const STORY = formatConllu([story, annotated("[Tom]1 said [he]1 would.", "two")]);

/** Paragraphs of very different heights, which the browser can only guess. Bo is in every sixtieth. */
const [HEAD, ANN, BO] = formatConllu([
  annotated("[Ann]1 took [the long road]2 home again that day.\n\n[Bo]3 waited.", "book"),
]).split(/# newpar\n.*\n/);
const paragraph = (_, index) => `# newpar\n${ANN.repeat(1 + ((index * 7) % 30))}${index % 60 === 59 ? BO : ""}`;
const BOOK = HEAD + Array.from({ length: 300 }, paragraph).join("");

t.test("pointing lights a chain within its document, and a click holds it", async (t) => {
  const { page, lit, position } = await open(t, STORY);
  await page.locator(".m .m").hover();
  t.strictSame(await lit(), ["Ann", "her", "She"]);
  await page.locator("h1").hover();
  t.strictSame(await lit(), []);
  await page.getByText("it", { exact: true }).click();
  t.equal(await position(), "2 of 2");
  await page.locator(".m .m").hover();
  t.strictSame(await lit(), ["her cat", "it"]);
  await page.keyboard.press("n");
  t.equal(await page.locator(".here").textContent(), "her cat", "n follows the held chain, not the pointer");
});

t.test("the keyboard walks the entities and their mentions", async (t) => {
  const { page, lit, here } = await open(t, STORY);
  await page.locator(".entity").first().focus();
  t.strictSame(await lit(), ["Ann", "her", "She"]);
  const visited = [];
  for (const key of ["Enter", "n", "n", "n", "p"]) {
    await page.keyboard.press(key);
    visited.push(await here.textContent());
  }
  t.strictSame(visited, ["Ann", "her", "She", "Ann", "She"]);
  await page.keyboard.press("Tab");
  t.strictSame(await lit(), ["her cat", "it"]);
  await page.keyboard.press("Escape");
  t.strictSame(await lit(), []);
});

t.test("a type's button leaves only its entities, in its document alone, and says so", async (t) => {
  const { page, here } = await open(t, STORY);
  await page.getByRole("button", { name: "animal 1" }).click();
  t.strictSame(await page.locator("#d1 .entity:visible span").allTextContents(), ["her cat animal"]);
  t.equal(await page.locator("#d2 .off").count(), 0);
  t.equal(await page.locator("#filter").innerText(), "Only “animal” is marked in one. Show all");
  for (const key of ["n", "n"]) await page.keyboard.press(key);
  t.equal(await here.textContent(), "it");
  await page.getByRole("button", { name: "all 2" }).click();
  t.equal(await page.locator(".off").count(), 0);
});

t.test("markup stays text, Hebrew runs from the right after a Latin word, and a zero can be seen", async (t) => {
  const markup = "</script><img src=x onerror=alert(1)> =1+1";
  const hebrew = annotated(`${markup}\n\n[Dana]1 אמרה כי [היא]1 באה.`, "<i>");
  hebrew.entities[0].type = '"><img>';
  const { page } = await open(t, ZERO_AND_GAP + formatConllu([hebrew]).replaceAll("e1", "e9"));
  t.equal(await page.locator("#d2 .text p").first().textContent(), markup);
  const [name, pronoun] = await Promise.all((await page.locator("#d2 .m").all()).map((m) => m.boundingBox()));
  t.ok(name.x > pronoun.x && pronoun.x > 400);
  t.ok((await page.locator(".zero").boundingBox()).width > 8);
  await page.locator("#d2 .m").first().click();
  t.equal(await page.locator("img").count(), 0);
});

t.test("a far mention lands on screen, and the list stays under the pointer", async (t) => {
  const { page, here, position } = await open(t, BOOK);
  const bo = page.locator(".entity", { hasText: "Bo" });
  const place = await bo.boundingBox();
  await bo.click();
  for (const [key, expected] of Object.entries({ p: "5 of 5", P: "4 of 5", Enter: "5 of 5", n: "1 of 5" })) {
    await page.keyboard.press(key);
    t.strictSame([await isInView(here), await position(), await bo.boundingBox()], [true, expected, place]);
  }
});

t.test("the reader's place outlasts the choice of an entity, Space and a reload", async (t) => {
  const { page, here, position } = await open(t, BOOK);
  await page.locator(".text p").nth(150).scrollIntoViewIfNeeded();
  await page.locator(".entity", { hasText: "Bo" }).click();
  t.strictSame([await isInView(here), await position()], [true, "3 of 5"]);
  await page.reload();
  t.strictSame([await isInView(here), await position()], [true, "3 of 5"]);
  await page.locator(".entity", { hasText: "Bo" }).click();
  await isInView(here);
  await page.keyboard.press("Space");
  t.strictSame([await isInView(here), await position()], [false, "4 of 5"], "Space reads on");
});

t.test("on a phone, the list is within reach anywhere, and buttons do for keys", async (t) => {
  const { page, here, position } = await open(t, BOOK, PHONE);
  await page.locator(".text p").nth(30).scrollIntoViewIfNeeded();
  t.ok(await isInView(page.locator("summary")));
  await page.locator("summary").tap();
  await page.locator(".entity", { hasText: "Bo" }).tap();
  t.strictSame([await isInView(here), await position()], [true, "1 of 5"]);
  await page.getByLabel("Previous mention").tap();
  t.strictSame([await isInView(here), await position()], [true, "5 of 5"]);
});

t.test("a book is laid out only where it is looked at", async (t) => {
  const sentence = "[Ann]1 gave [the old dog]2 to [[her]1 brother]3, and [he]3 took [it]2 home by the long road. ";
  const [head, body] = formatConllu([annotated(sentence, "book")]).split(/# newpar\n.*\n/);
  const { page, here, position } = await open(t, head + body.repeat(11_000));
  t.match(await page.locator("h2").textContent(), "209,000 words");
  await page.locator(".entity").first().focus();
  await page.keyboard.press("p");
  t.strictSame([await isInView(here), await position()], [true, "22,000 of 22,000"]);
  const laidOut = await page
    .locator(".m")
    .evaluateAll((all) => all.filter((m) => m.checkVisibility({ contentVisibilityAuto: true })).length);
  t.ok(laidOut < 3000, "of 66,000 mentions");
});

t.test("in a frame, a document's link leads to the document", async (t) => {
  const { page } = await open(t, STORY);
  const html = await page.content();
  await page.goto("about:blank");
  await page.setContent('<base href="file:///outer.html"><iframe sandbox="allow-scripts" height="200"></iframe>');
  await page.locator("iframe").evaluate((frame, srcdoc) => Object.assign(frame, { srcdoc }), html);
  await page.frameLocator("iframe").getByRole("link", { name: "two" }).click();
  t.ok(await isInView(page.frameLocator("iframe").locator("#d2 h2")));
});
