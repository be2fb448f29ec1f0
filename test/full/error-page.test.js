import { join } from "node:path";
import t from "tap";
import { formatConllu } from "../../dist/src/formats/conllu/writer.js";
import { findErrors } from "../../dist/src/scoring/errors.js";
import { annotated } from "../support/annotate.js";
import { isInView, launchBrowser, PHONE } from "../support/browser.js";
import { cli } from "../support/cli.js";
import { shared } from "../support/data.js";
import { openReport } from "../support/report.js";

const browser = await launchBrowser();
t.teardown(() => browser.close());
const [gold, response] = [shared("corpora/en_gum-dev.conllu.gz"), shared("cases/scorer/noisy/en_gum-dev.response.gz")];
const ERRORS = ["ReadCoNLLU", `files=${response}`, "WriteHTML", `gold=${gold}`];
const number = (text) => Number(text.replaceAll(",", ""));

t.test("the error page of a real corpus", async (t) => {
  const { page, lit, here, position } = await openReport(t, browser, ERRORS);

  await t.test("has the scorer's figure, the worst document first, and a legend that explains", async (t) => {
    const { conll } = JSON.parse((await cli(["score", gold, response, "--json"])).stdout);
    t.equal(await page.locator("#conll").textContent(), conll.toFixed(2));
    const scores = (await page.locator("#documents .bar").allTextContents()).map(Number);
    t.strictSame(
      scores,
      scores.toSorted((a, b) => a - b),
    );
    for (const fault of ["missed", "spurious", "unlinked", "mislinked"]) {
      t.match(await page.locator(`.legend div:has(.${fault}) dd`).innerText(), /^\w+(,? \w+){5,}.*\.$/);
    }
  });

  await t.test("leads from each figure to as many mentions", async (t) => {
    for (const card of ["missed", "spurious", "unlinked", "mislinked", "split", "merged"]) {
      await page.locator(`#${card} button`).click();
      t.equal(await position(), `1 of ${await page.locator(`#${card}`).textContent()}`);
      t.ok(await isInView(here));
    }
    const figures = await page.locator(".tables td:not(.bar) button, nav tr:first-child button").evaluateAll((all) =>
      all.map((button) => {
        button.click();
        return [`1 of ${button.textContent}`, document.getElementById("position").textContent];
      }),
    );
    t.ok(figures.length > 50);
    t.strictSame(
      figures.filter(([counted, walked]) => counted !== walked),
      [],
    );
  });

  await t.test("shows both antecedents of a mislinked mention, however far they are", async (t) => {
    await page.getByTitle("over 30: mislinked").click();
    await page.keyboard.press("n");
    t.ok(await isInView(here));
    t.match(await here.getAttribute("class"), "mislinked");
    const place = await position();
    for (const [side, key] of Object.entries({ gold: "data-g", predicted: "data-e" })) {
      const [quoted, marked] = [page.locator(`.antecedent.${side} mark`), page.locator(`.${side}-antecedent`).first()];
      t.ok(await isInView(quoted));
      t.equal(await marked.getAttribute(key), await here.getAttribute(key));
    }
    await page.locator(".antecedent.gold button").click();
    t.ok(await isInView(page.locator(".gold-antecedent").first()));
    await page.getByRole("button", { name: "Back to the mention" }).click();
    t.strictSame([await isInView(here), await position()], [true, place]);
  });

  await t.test("quotes the gold antecedent that the list of errors names, for each unlinked mention", async (t) => {
    const { errors } = await findErrors(gold, [response], {});
    const listed = errors.filter(({ error }) => error === "unlinked").map(({ expected }) => expected);
    await page.locator("#unlinked button").click();
    const quoted = await page.evaluate(
      (length) =>
        Array.from({ length }, () => {
          document.getElementById("next").click();
          return document.querySelector(".antecedent.gold mark").textContent;
        }),
      listed.length,
    );
    // The list spells words apart.
    const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
    const unquoted = listed.map(letters);
    for (const text of quoted.map(letters)) if (unquoted.includes(text)) unquoted.splice(unquoted.indexOf(text), 1);
    t.ok(listed.length > 100);
    t.match(unquoted.join(), /^abusiness\w+$/, "but for one, whose empty node the list spells and the text lacks");
  });

  await t.test("keeps the walk over Space and a reload", async (t) => {
    await page.locator("#unlinked button").click();
    for (const key of ["p", "Space", "p"]) await page.keyboard.press(key);
    const total = number(await page.locator("#unlinked").textContent());
    await isInView(here);
    await page.reload();
    t.strictSame([await isInView(here), number((await position()).split(" ")[0])], [true, total - 1]);
  });

  await t.test("lights a split entity's gold mentions", async (t) => {
    const split = page.locator(".entity[data-g]").first();
    await split.click();
    t.equal((await lit()).length, number(await split.locator("b").textContent()));
  });
});

t.test("on a new page on a phone, each walk paints its own mention", async (t) => {
  const { page, here } = await openReport(t, browser, ERRORS, PHONE);
  for (const figure of ["plant: unlinked", "animal: unlinked"]) {
    const address = page.url();
    await page.goto("about:blank");
    await page.goto(address);
    await page.getByTitle(figure).tap();
    t.ok(await isInView(here), figure);
    await page.keyboard.press("p");
    t.ok(await isInView(here));
  }
});

t.test("each side's antecedent has its own words, and a reason where the words are the same", async (t) => {
  const texts = {
    gold: "[The old ^mill]1 burned, and [it]1 fell. [Lake ^Orta]2 froze, and [it]2 shone.",
    baseline: "The [old ^mill]1 burned, and [it]1 fell. Lake Orta froze, and it shone.",
    input: "The old [mill]1 burned, and [it]3 fell. [^Lake Orta]2 froze, and [it]2 shone.",
  };
  const { input, ...files } = Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [name, formatConllu([annotated(text, "a")])]),
  );
  const folder = t.testdir(files);
  const args = ["WriteHTML", ...Object.keys(files).map((name) => `${name}=${join(folder, name)}`)];
  await t.test("in the browser", async (t) => {
    const { page } = await openReport(t, browser, args, { input });
    const quoted = () => page.locator(".antecedent mark").allTextContents();
    await page.locator("#unlinked button").click();
    t.strictSame(await quoted(), ["The old mill", "old mill"]);
    await page.locator("#mislinked button").click();
    t.strictSame(await quoted(), ["Lake Orta", "Lake Orta"]);
    t.match(await page.locator(".antecedent.predicted small").textContent(), "“Lake” where the gold has “Orta”");
  });
});

/** The lowest contrast between the ink and the ground of the elements, by WCAG's formula. */
function lowestContrast(elements) {
  const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const luminance = (...layers) => {
    for (const colour of layers) Object.assign(canvas, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const paper = getComputedStyle(document.body).backgroundColor;
  const ratios = elements.map((element) => {
    const { color, backgroundColor } = getComputedStyle(element);
    const ratio = luminance(color) / luminance(paper, backgroundColor);
    return Math.max(ratio, 1 / ratio);
  });
  return { contrast: Math.min(...ratios), isDark: luminance(paper) < 0.1 };
}

for (const colorScheme of ["light", "dark"]) {
  t.test(`on a phone in ${colorScheme} mode, two systems' figures are whole and all is legible`, async (t) => {
    const { page, here } = await openReport(t, browser, [...ERRORS, `baseline=${gold}`], { ...PHONE, colorScheme });
    const cut = await page
      .locator("header :is(td, th, dd)")
      .evaluateAll((cells) =>
        cells
          .filter((cell) => cell.getBoundingClientRect().right > 390 || cell.scrollWidth > cell.clientWidth + 1)
          .map((cell) => cell.textContent),
      );
    t.strictSame([cut, await page.evaluate(() => document.documentElement.scrollWidth)], [[], 390]);
    await page.getByTitle("mislinked, and new").tap();
    for (const shown of [here, ...(await page.locator(".antecedent mark").all())]) t.ok(await isInView(shown));
    t.equal(await page.locator(".antecedent").count(), 3);
    const faulty = await page
      .locator(".tables button, #status button:visible")
      .evaluateAll((buttons) =>
        buttons
          .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44 || one.scrollWidth > one.clientWidth + 1)
          .map((button) => button.textContent),
      );
    t.strictSame(faulty, [], "no target is small or cut off");
    t.ok(await isInView(page.locator("article:has(.here) summary")));
    const inks = page.locator("article:has(.here) > * > .text > p > .m, .legend dd, td button, #status :is(b, output)");
    const { contrast, isDark } = await inks.evaluateAll(lowestContrast);
    t.strictSame([contrast >= 4.5, isDark], [true, colorScheme === "dark"], `contrast ${contrast}`);
  });
}
