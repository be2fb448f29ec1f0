import { cpSync, readFileSync, writeFileSync } from "node:fs";
import t from "tap";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { readCheckpoint } from "../dist/src/training/checkpoint.js";
import { holdOut } from "../dist/src/training/holdout.js";
import { stories, TINY, words } from "./support/stories.js";
import { distance } from "./support/tensors.js";
import { succeed, trained, trainOn } from "./support/training.js";

/** The same stories under guidelines that leave out things, or people. */
const without = (parity, text) =>
  text.replace(/Entity=(\S+)$/gm, (_, brackets) => {
    const kept = brackets.replace(/\(e(\d+)--\d\)?|e(\d+)\)/g, (all, a, b) => ((a ?? b) % 2 === parity ? "" : all));
    return kept ? `Entity=${kept}` : "_";
  });
const [people, things] = [0, 1].map((parity) => (count, seed) => without(parity, stories(count, { seed })));

const root = t.testdir({
  "xx_people-train.conllu": people(8, 1),
  "xx_all-train.conllu": stories(8),
  "xx_all-dev.conllu": stories(4, { seed: 2 }),
  "xx_things-train.conllu": things(8, 3),
  "xx_things-dev.conllu": things(4, 4),
  "yy_folk-train.conllu": people(6, 5),
});
const at = (name) => `${root}/${name}`;
const start = at("start");

function train(output, files, parameters) {
  const steps = ["ReadCoNLLU", `files=${files.map((name) => at(`${name}.conllu`))}`, "CorefTrain"];
  return succeed([...steps, ...words({ output: at(output), ...parameters })]);
}
async function score(model, file, ...options) {
  const steps = ["ReadCoNLLU", `files=${at(`${file}.conllu`)}`, "CorefPredict", `model=${model}`, ...options];
  return Number(/CoNLL score: (\S+)/.exec((await succeed([...steps, "MoveHead", "Evaluate"])).stdout)[1]);
}

await train("start", ["xx_all-train", "xx_people-train"], {
  ...TINY,
  rerank: 0,
  epochs: 1,
  steps: 80,
  corpus_dropout: 0,
});
const tuned = { calibrations: { xx_all: { slope: 2, intercept: 1 } }, aliases: { xx_things: "xx_all", zz: "xx_all" } };
const original = { ...trained(start).manifest, ...tuned };
original.network.bonuses = { xx_all: 0.25 };
writeFileSync(`${start}/model.json`, JSON.stringify(original));
const FAST = { from: start, batch_words: 0, learning_rate: 0.005, style_learning_rate: 0.1, epochs: 1, steps: 80 };

t.test("a new style is learned and followed, and the old ones stay as they were", async (t) => {
  const files = ["xx_things-train", "xx_things-dev"];
  await train("guarded", files, { ...FAST, retention: 3 });
  const { manifest, log, weights } = trained(at("guarded"));
  t.equal(log[0].epoch, 0);
  t.equal(log[0].mean, await score(start, "xx_things-dev", "corpus=xx_things"), "the start is scored first");
  t.ok((await score(at("guarded"), "xx_things-dev")) > log[0].mean + 20, "the new style needs no corpus=");
  t.same([manifest.aliases, manifest.calibrations], [{ zz: "xx_all" }, tuned.calibrations]);
  t.same(manifest.network.bonuses, { xx_all: 0.25, xx_things: 0.25 });
  const known = trained(start).weights.read("corpus.embedding").data;
  t.ok(distance(weights.read("corpus.embedding").data.subarray(0, known.length), known) < 1e-3);

  await train("unguarded", files, { ...FAST, retention: 0 });
  const [before, guarded, unguarded] = await Promise.all(
    ["start", "guarded", "unguarded"].map((model) => score(at(model), "xx_all-dev", "corpus=xx_all")),
  );
  t.ok(guarded > before - 5 && unguarded < guarded - 10, `${before}, then ${guarded}, or unguarded ${unguarded}`);
});

t.test("without a dev set some data is held out, and a start that nothing beats is kept", async (t) => {
  const { stderr } = await train("kept", ["yy_folk-train"], { from: start, epochs: 1, learning_rate: 0.3 });
  t.match(stderr, /20 of its 120 words/);
  t.match(stderr, /yy_folk starts from xx_people.*No epoch beat the starting model/s);
  t.ok(readFileSync(at("kept/model.safetensors")).equals(readFileSync(`${start}/model.safetensors`)));
  t.equal(await score(at("kept"), "yy_folk-train"), await score(start, "yy_folk-train", "corpus=xx_people"));
});

t.test("files that name no corpus are one style, or one for each language, which the model then follows", async (t) => {
  cpSync(start, at("polyglot"), { recursive: true });
  writeFileSync(at("polyglot/model.json"), JSON.stringify({ ...original, languages: { en: "xx_all", de: "xx_all" } }));
  const german = { found: "und", his: "der", her: "die", old: "nicht", sold: "ist", it: "das" };
  writeFileSync(at("tales.conllu"), stories(4));
  writeFileSync(at("more.conllu"), stories(4, { seed: 2 }));
  writeFileSync(
    at("sagen.conllu"),
    stories(4).replace(/(?<=^\d+\t)\w+/gm, (form) => german[form] ?? form),
  );
  const settings = { ...FAST, from: at("polyglot"), steps: 2 };

  for (const keep of ["best", "last"]) {
    await train(`two-${keep}`, ["tales", "sagen"], { ...settings, keep });
    const { scores, languages, defaultStyle } = trained(at(`two-${keep}`)).manifest;
    t.same(Object.keys(scores), ["de_default", "en_default"]);
    t.same([languages, defaultStyle], [{ en: "en_default", de: "de_default" }, undefined]);
  }
  await train("one", ["tales", "more"], settings);
  t.equal(trained(at("one")).manifest.defaultStyle, "default");
});

t.test("an interrupted run goes on without the starting model's folder, and still keeps to it", async (t) => {
  const documents = parseConllu(things(8, 3)).map((document) => Object.assign(document, { corpus: "xx_things" }));
  const [stop, output] = [new AbortController(), at("resumed")];
  const progress = (label) => ({ update: () => label === "epoch 2" && stop.abort(), stop() {} });
  const settings = { ...FAST, output, epochs: 2, steps: 6 };
  await t.rejects(trainOn(documents, settings, { signal: stop.signal, progress }), { name: "AbortError" });
  const { reference, weights } = readCheckpoint(output);
  const [before, kept, now] = [trained(start).weights, reference, weights].map(
    (all) => all.read("project.weight").data,
  );
  t.ok(!distance(before, kept) && distance(before, now));
  t.notOk(readFileSync(`${output}/checkpoint.safetensors`).includes(root), "no absolute path is stored");

  await trainOn(documents, { ...settings, from: "/gone/start" });
  const { log } = trained(output);
  t.same(
    log.map(({ epoch }) => epoch),
    [0, 1, 2],
  );
  t.ok(log[2].loss.retention > 0);
});

t.test("what is held out and what is trained on share no sentence, and lose none", async (t) => {
  const ids = (corpora) => corpora.get("a").flatMap(({ sentences }) => sentences.map(({ id }) => id));
  for (const count of [1, 2, 3, 10, 25]) {
    const corpora = new Map([["a", parseConllu(stories(count, { scenes: 4, seed: count }))]]);
    const { train, dev } = holdOut(corpora, 0.1, count);
    t.same([...ids(train), ...ids(dev)].sort(), ids(corpora).sort());
    t.equal(dev.get("a").length, count < 3 ? count : Math.ceil(count / 10));
    for (const { sentences, mentions } of [...train.get("a"), ...dev.get("a")])
      t.ok(mentions.every(({ sentence }) => sentences[sentence.index] === sentence));
  }
  t.equal(holdOut(new Map([["a", parseConllu(stories(1, { scenes: 1 }))]]), 0.1, 1).dev.size, 0, "too few links");
});
