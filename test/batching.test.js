import { readFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { setTimeout } from "node:timers/promises";
import fc from "fast-check";
import t from "tap";
import { CorefPredict } from "../dist/blocks/CorefPredict.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { Batcher } from "../dist/src/model/common/batcher.js";
import { overlap } from "../dist/src/pipeline/running/overlap.js";
import { tokenized } from "./support/annotate.js";
import { decisions, watchedModel } from "./support/engine.js";
import { stories } from "./support/stories.js";

const STORY = readFileSync(new URL("../examples/story.txt", import.meta.url), "utf8");
const SPANISH = "La ministra llegó ayer a la capital. Dijo que su partido no aceptaría el acuerdo.";
/** The second has two passages, the third gets zeros, and the last two have hardly a mention. */
const documents = () => [STORY, STORY.repeat(10), SPANISH, "He left.", "Yes"].map((text) => tokenized(text));

async function predicted(options) {
  const [model, all] = [await watchedModel("lite", options), documents()];
  await Promise.all(all.map((document) => model.predict([document])));
  await model.dispose();
  const passes = model.calls.flatMap(({ feeds }) => (feeds["encoder.subwords"] ? [feeds["encoder.subwords"]] : []));
  return { found: all.map(decisions), calls: model.calls, passes };
}
const alone = await predicted();

t.test("overlapping calls share one batch, and each document gets what it gets alone, to the last bit", async (t) => {
  const { found, calls, passes } = await predicted({ budget: 8192 });
  t.strictSame(found, alone.found);
  t.ok(alone.passes.every(([windows]) => windows === 1));
  t.strictSame(
    passes.map(([windows]) => windows),
    [alone.passes.length],
  );
  t.equal(
    calls.length,
    6,
    "encode, bridge the Spanish, tag, embed, and link once for each of the longest document's passages",
  );
  t.ok(
    calls.slice(4).every(({ outputs }) => !outputs.scores && outputs.probabilities.at(-1) === 64),
    "only the best antecedents come back",
  );
});

t.test("no pass is larger than budget=, even where one passage is", async (t) => {
  const { found, passes } = await predicted({ budget: 700 });
  t.ok(passes.every(([windows, length]) => windows * length <= 700));
  t.ok(passes.some(([windows]) => windows > 1));
  t.strictSame(found, alone.found);
});

t.test("batches keep their pieces' order, and are full unless the work has run out", async (t) => {
  const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 30 });
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const property = fc.asyncProperty(sizes, fc.integer({ min: 1, max: 3 }), async (pieces, slots) => {
    const batches = [];
    let [running, most] = [0, 0];
    async function run(batch) {
      batches.push(batch);
      most = Math.max(most, ++running);
      await setTimeout(0);
      running--;
    }
    const batcher = new Batcher({ slots, run, fits: (batch, piece) => sum(batch) + piece <= 10 });
    await Promise.all(pieces.map((piece) => batcher.submit(piece)));
    const isRight = (batch, i) => (batch.length === 1 || sum(batch) <= 10) && !(sum(batch) + batches[i + 1]?.[0] <= 10);
    return `${batches.flat()}` === `${pieces}` && batches.every(isRight) && most <= slots;
  });
  await t.resolves(fc.assert(property, { seed: 1, numRuns: 30 }));
});

t.test("an aborted piece is left out, and a failed batch harms no later one", async (t) => {
  const done = [];
  const run = async ([piece]) => (piece === "bad" ? Promise.reject(new Error("broken")) : void done.push(piece));
  const [batcher, controller] = [new Batcher({ slots: 1, run }), new AbortController()];
  const results = Promise.allSettled([
    batcher.submit("bad"),
    batcher.submit("unwanted", controller.signal),
    batcher.submit("good"),
  ]);
  controller.abort();
  t.match(await results, [
    { reason: { message: "broken" } },
    { reason: { name: "AbortError" } },
    { status: "fulfilled" },
  ]);
  t.strictSame(done, ["good"]);
});

t.test("overlapping documents come out in order, those before a fault in the input too", async (t) => {
  const input = parseConllu(stories(8));
  async function* faulty() {
    yield* input;
    throw new Error("bad line");
  }
  let [running, most] = [0, 0];
  async function slowly(document) {
    most = Math.max(most, ++running);
    await setTimeout(input.indexOf(document) % 3 ? 0 : 15);
    running--;
    return [document];
  }
  const output = [];
  await t.rejects(async () => {
    for await (const document of overlap(faulty(), slowly, 70)) output.push(document);
  }, /bad line/);
  t.strictSame(
    output.map(({ id }) => id),
    input.map(({ id }) => id),
  );
  t.equal(most, 3, "each counts 30 against the capacity");
});

t.test("a document is passed on while the input is silent", async (t) => {
  const [document] = parseConllu(stories(1));
  const input = new PassThrough({ objectMode: true });
  input.write(document);
  const output = overlap(input, async (given) => [given], 1000)[Symbol.asyncIterator]();
  t.equal((await output.next()).value, document);
  await output.return();

  const stream = CorefPredict({}, { threads: 1 });
  stream.write(tokenized("Anna saw her dog."));
  for await (const { mentions } of stream) return void t.ok(mentions.length > 1);
});

t.test("thousands of empty nodes in one passage are linked a bounded number at a time", async (t) => {
  const empty = Array.from({ length: 3500 }, (_, i) => `1.${i + 1}\t_\t_\t_\t_\t_\t_\t_\t1:nsubj\t_\n`).join("");
  const model = await watchedModel("lite");
  await model.predict(parseConllu(`1\tLlegó\t_\t_\t_\t_\t0\troot\t_\t_\n${empty}\n`));
  await model.dispose();
  const pairs = model.calls.flatMap(({ feeds }) => (feeds.patterns ? [feeds.patterns] : []));
  t.equal(pairs.length, 4);
  t.ok(pairs.every(([, mentions, candidates]) => mentions <= 1024 && candidates <= 2048));
});
