import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import t from "tap";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { directionOf } from "../dist/src/views/html/direction.js";
import { annotated, ZERO_AND_GAP } from "./support/annotate.js";
import { cli } from "./support/cli.js";

const conllu = (texts) => formatConllu(Object.entries(texts).map(([id, text]) => annotated(text, id)));
const marked = (html, fault) =>
  [...html.matchAll(new RegExp(`<span class="m [^"]*\\b${fault}" data[^>]*>([^<]*)`, "g"))].map(([, text]) => text);
const row = (html, label) =>
  new RegExp(`<tr><th>${label}</th>(.*?)</tr>`)
    .exec(html)[1]
    .match(/(?<=>)[\d.]+/g)
    .map(Number);

const GOLD = conllu({
  good: "[Ann]1 said [she]1 would.",
  bad: "[Ann]1 met [Tom]2. [She]1 saw [the ^dog]3 and [a cat]4. [He]2 fed [it]3. It rained on [Ann]1.",
});
const PREDICTED = conllu({
  good: "[Ann]1 said [she]1 would.",
  bad: "[Ann]1 met [Tom]2. [She]1 saw [^the dog]3 and a cat. [He]1 fed [it]3. [It]3 rained on [Ann]5.",
});

t.test("the page marks nested mentions, zeros and gaps, and asks the network for nothing", async (t) => {
  const { stdout } = await cli("WriteHTML singletons=1", { input: ZERO_AND_GAP });
  t.match(stdout, /data-e="2">al <span class="m c\d more" data-e="1">mar<\/span><\/span>/);
  t.match(stdout, /<span class="m c0 zero" data-e="0" data-type="person"><\/span>Nadó/);
  t.notMatch(stdout, /https?:|src=|url\(/);
});

t.test("text and ids stay text", async (t) => {
  const input = conllu({ '"><img src=x>': "[</script><b>&amp;]1 =1+1 [it]1" });
  const { stdout } = await cli("-H", { input });
  t.equal(stdout.split("</script>").length, 2);
  t.notMatch(stdout, "<img");
  t.match(stdout, "&lt;/script&gt;&lt;b&gt;&amp;amp;</span> =1+1");
});

t.test("given gold, the page counts and marks the errors, the worst document first", async (t) => {
  const gold = join(t.testdir({ "gold.conllu": GOLD }), "gold.conllu");
  const { stdout } = await cli(["WriteHTML", `gold=${gold}`], { input: PREDICTED });
  const cards = Object.fromEntries([...stdout.matchAll(/<dd id="(\w+)">([^<]*)/g)].map(([, id, value]) => [id, value]));
  t.has(cards, { missed: "1", spurious: "2", unlinked: "1", mislinked: "2", split: "2", merged: "1" });
  t.strictSame(marked(stdout, "spurious"), ["the dog", "It"]);
  t.strictSame(marked(stdout, "mislinked"), ["He", "it"]);
  t.strictSame(marked(stdout, "unlinked"), ["Ann"]);
  t.strictSame(row(stdout, "pronoun"), [4, 0, 0, 1, 0, 2, 50]);
  t.strictSame(row(stdout, "description"), [1, 1, 1, 1, 0, 0, 0]);
  t.strictSame(row(stdout, "2–3"), [2, 0, 1, 1, 0]);
  t.strictSame(stdout.match(/(?<=<h2><bdi>)\w+/g), ["bad", "good"]);

  const score = await cli(["Evaluate", `gold=${gold}`, "json=1"], { input: PREDICTED });
  t.equal(cards.conll, JSON.parse(score.stdout).conll.toFixed(2));
  t.match((await cli(["WriteHTML", `gold=${gold}`, "match=exact"], { input: PREDICTED })).stdout, 'id="missed">0');
  t.match((await cli(["WriteHTML", `gold=${gold}`, "singletons=1"], { input: PREDICTED })).stdout, 'id="missed">2');
});

t.test("gold for other documents is refused", async (t) => {
  const gold = join(t.testdir({ "gold.conllu": GOLD }), "gold.conllu");
  for (const input of [conllu({ good: "Ann said she would." }), conllu({ good: "Ann said he would." })]) {
    t.match(await cli(["WriteHTML", `gold=${gold}`], { input }), { status: 1, stdout: /^$/, stderr: /same documents/ });
  }
});

t.test("against a baseline, each error is fixed, new or in both", async (t) => {
  const baseline = conllu({
    good: "[Ann]1 said she [would]1.",
    bad: "[Ann]1 met [Tom]2. [She]2 saw [the ^dog]3 and a cat. [He]2 fed [it]3. [It]3 rained on [Ann]1.",
  });
  const folder = t.testdir({ "gold.conllu": GOLD, "baseline.conllu": baseline });
  const [gold, other] = ["gold", "baseline"].map((name) => `${name}=${join(folder, `${name}.conllu`)}`);
  const { stdout } = await cli(["WriteHTML", gold, other], { input: PREDICTED });
  // The baseline's errors, the fixed, those that go to and come from another kind, the new, and this system's.
  t.strictSame(row(stdout, "missed"), [1, 1, 0, 0, 1, 1]);
  t.strictSame(row(stdout, "spurious"), [2, 1, 0, 0, 1, 2]);
  t.strictSame(row(stdout, "mislinked"), [1, 1, 0, 0, 2, 2]);
  t.strictSame(marked(stdout, "fixed"), ["She", "she", "would"]);
  const score = await cli(["Evaluate", gold, "json=1"], { input: baseline });
  t.match(stdout, `baseline ${JSON.parse(score.stdout).conll.toFixed(2)}`);

  const alike = await cli(["WriteHTML", gold, other], { input: baseline });
  t.strictSame([marked(alike.stdout, "fixed"), marked(alike.stdout, "new")], [[], []]);
  t.match(await cli(["WriteHTML", other], { input: PREDICTED }), { status: 1, stderr: /Give gold=/ });
  t.match(await cli(["WriteHTML", gold, other, "errors=0"], { input: PREDICTED }), { status: 2, stderr: /errors=0/ });
});

t.test("a link is an error where the gold has no antecedent, even in an entity of one mention", async (t) => {
  const gold = join(t.testdir({ gold: conllu({ a: "[Ann]1 met [Bo]2 and [Cy]3. [She]1 saw [him]2." }) }), "gold");
  const input = conllu({ a: "[Ann]1 met [Bo]1 and [Cy]1. [She]1 saw [him]1." });
  t.strictSame(marked((await cli(["WriteHTML", `gold=${gold}`], { input })).stdout, "mislinked"), ["Bo", "Cy"]);
});

t.test("the comparison adds up, and gives each system the errors that it has alone", async (t) => {
  const folder = t.testdir();
  const system = fc.array(fc.nat(4), { minLength: 10, maxLength: 10 }).map((entities) => {
    const words = entities.map((entity, at) => (entity ? `[w${at}]${entity}` : `w${at}`));
    return conllu({ a: `[Ann]1 ${words.join(" ")}.` });
  });
  const faults = ["missed", "spurious", "unlinked", "mislinked"];
  const totals = (html) => faults.map((fault) => Number(new RegExp(`id="${fault}">(\\d+)`).exec(html)[1]));
  let changed = 0;
  for (const [key, baseline, input] of fc.sample(fc.tuple(system, system, system), { seed: 1, numRuns: 12 })) {
    const [gold, other] = Object.entries({ gold: key, baseline }).map(([name, text]) => {
      writeFileSync(join(folder, name), text);
      return `${name}=${join(folder, name)}`;
    });
    const { stdout } = await cli(["WriteHTML", gold, other], { input });
    const rows = faults.map((fault) => row(stdout, fault));
    const alone = await cli(["WriteHTML", gold], { input: baseline });
    t.strictSame(
      [rows.map(([was]) => was), rows.map(([was, fixed, to, from, added]) => was - fixed - to + from + added)],
      [totals(alone.stdout), totals(stdout)],
    );
    changed += rows.reduce((sum, [, , to]) => sum + to, 0);
  }
  t.ok(changed > 0);
});

t.test("a baseline that does not fit is named as the cause", async (t) => {
  const good = "[Ann]1 said [she]1 would.";
  const files = { gold: GOLD, short: conllu({ good }), cut: conllu({ good, bad: "Ann met Tom." }) };
  const folder = t.testdir({ ...files, long: GOLD + conllu({ more: "Yes." }) });
  const causes = { short: "ends before", cut: "has the end of the document", long: 'has document "more"' };
  for (const [name, cause] of Object.entries(causes)) {
    const args = ["WriteHTML", `gold=${join(folder, "gold")}`, `baseline=${join(folder, name)}`];
    t.match(await cli(args, { input: PREDICTED }), {
      status: 1,
      stderr: new RegExp(`${name}[:\\d]* the baseline ${cause}`),
    });
  }
});

t.test("the page declares the language of its text", async (t) => {
  const japanese = conllu({ a: "[田中さん]1は東京に住んでいます。[彼]1は毎日電車で会社に行きます。" });
  t.match((await cli("-H", { input: japanese })).stdout, /<html lang="ja">.*<body lang="en">.*class="text" lang="ja"/s);
});

t.test("a text runs in the direction of its words, not of its first letter", async (t) => {
  t.equal(directionOf("iPhone הוא הטלפון שלה"), "rtl");
  t.equal(directionOf("«BBC» قالت إنها ستأتي"), "rtl");
  t.equal(directionOf("שלום is the Hebrew word for peace"), "ltr");
  t.equal(directionOf("Microsoft Windows Server חדש", "rtl"), "rtl");
  t.equal(directionOf("1948", "rtl"), "rtl");
});
