import { readFileSync } from "node:fs";
import t from "tap";
import { load } from "../dist/src/index.js";
import { cli } from "./support/cli.js";

const story = readFileSync(new URL("../examples/story.txt", import.meta.url), "utf8");
const coref = await load({ threads: 1 });
t.teardown(() => coref.dispose());

t.test("resolve gives what the text scenario prints", async (t) => {
  const printed = JSON.parse((await cli("--threads 1 run text", { input: story })).stdout);
  const answer = await coref.resolve(story);
  t.strictSame(answer, { ...printed, id: null });
  const mentions = answer.entities.flatMap((entity) => entity.mentions);
  t.ok(mentions.length > 10);
  t.ok(mentions.every(({ start, end, text, probability }) => story.slice(start, end) === text && probability <= 1));
});

t.test("the predict scenario turns CoNLL-U into CoNLL-U with coreference", async (t) => {
  const { stdout: input } = await cli("-s ReadText Tokenize", { input: story });
  t.match(await cli("--threads 1 run predict", { input }), { status: 0, stdout: /^1\tShe\t.*Entity=\(e1-/m });
});

t.test("overlapping calls each get their own answer", async (t) => {
  const texts = ["", "Hello", "She left the ligh", story, "😀 Ann said\u00a0she\r\nwould."];
  const together = await Promise.all(texts.map((text) => coref.resolve(text)));
  for (const [index, text] of texts.entries()) t.strictSame(together[index], await coref.resolve(text));
});

t.test("an aborted or a wrong call is rejected, and harms no other", async (t) => {
  const controller = new AbortController();
  const [aborted, next] = [coref.resolve(story.repeat(200), { signal: controller.signal }), coref.resolve("Hello")];
  setTimeout(() => controller.abort(), 10);
  await t.rejects(aborted, { name: "AbortError" });
  await t.rejects(coref.resolve("a", { signal: controller.signal }), { name: "AbortError" });
  await t.rejects(coref.resolve(Buffer.from("a")), /takes a string/);
  t.equal((await next).text, "Hello");
});

t.test("load explains a wrong option, and can be aborted", async (t) => {
  await t.rejects(load({ treshold: 0.5 }), /threshold/);
  await t.rejects(load({ signal: AbortSignal.abort() }), { name: "AbortError" });
});

t.test("dispose waits for the calls that have been made, and refuses later ones", async (t) => {
  const own = await load({ threads: 1 });
  const pending = own.resolve("Hello");
  await Promise.all([own.dispose(), own.dispose()]);
  t.equal((await pending).text, "Hello");
  await t.rejects(own.resolve("Hello"), /disposed/);
});
