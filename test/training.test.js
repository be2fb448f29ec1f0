import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import t from "tap";
import { CorefTrain } from "../dist/blocks/CorefTrain.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { calibrated, calibrator } from "../dist/src/model/common/calibration.js";
import { readCheckpoint } from "../dist/src/training/checkpoint.js";
import { fitCalibration } from "../dist/src/training/evaluation.js";
import { cli } from "./support/cli.js";
import { stories, TINY, words } from "./support/stories.js";

const folder = t.testdir({
  "xx_tales-train.conllu": stories(12),
  "xx_tales-dev.conllu": stories(4, { seed: 2 }),
  "yy_drops-train.conllu": stories(4, { zeros: true }),
  "xx_tales-large-dev.conllu": stories(25, { seed: 4 }),
  "xx_tales-relabelled-train.conllu": stories(12).replace("Entity=(e1--1)", "_"),
  "xx_tales-relabelled-dev.conllu": stories(4, { seed: 2 }).replace("Entity=(e1--1)", "_"),
  "xx_tales-renamed-dev.conllu": stories(4, { seed: 2 }).replace(/\be(?=\d)/g, "c"),
  "bare.conllu": stories(1).replace(/Entity=\S+$/gm, "_"),
});
const at = (name) => join(folder, name);
const manifest = (name) => JSON.parse(readFileSync(join(at(name), "model.json"), "utf8"));
const log = (name) =>
  readFileSync(join(at(name), "log.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const train = (output, parameters = {}, files = "xx_tales-train.conllu", dev = "xx_tales-dev.conllu") =>
  cli([
    "--threads",
    "1",
    "run",
    "train",
    `train=${at(files)}`,
    `dev=${at(dev)}`,
    `output=${at(output)}`,
    ...words({ ...TINY, ...parameters }).map((word) => `CorefTrain.${word}`),
  ]);

/** Trains as a library would, and is stopped after the given epoch's checkpoint. */
async function interrupted(output, parameters, epoch) {
  const stop = new AbortController();
  const progress = (label) => ({ update: () => label === `epoch ${epoch + 1}` && stop.abort(), stop() {} });
  const documents = ["train", "dev"].flatMap((split) =>
    parseConllu(readFileSync(at(`xx_tales-${split}.conllu`), "utf8")).map((document) =>
      Object.assign(document, { corpus: "xx_tales", split }),
    ),
  );
  const block = CorefTrain(
    { output: at(output), ...TINY, ...parameters },
    { signal: stop.signal, progress, threads: 1 },
  );
  await pipeline(Readable.from(documents), block, (stream) => stream.toArray()).catch((error) => {
    if (error.name !== "AbortError") throw error;
  });
}

t.test("a run learns, reports each epoch, and keeps the best model", async (t) => {
  const { status, stderr } = await train("first", { epochs: 6 });
  t.equal(status, 0, stderr);
  t.match(stderr, /Epoch 6, .* dev CoNLL: xx_tales \d/);
  const best = Math.max(...log("first").map(({ mean }) => mean));
  t.ok(best > 80, `CoNLL ${best}`);
  t.same(manifest("first").scores, { xx_tales: best });
  t.notOk(existsSync(join(at("first"), "checkpoint.safetensors")));

  const predicted = await cli([
    "ReadCoNLLU",
    `files=${at("xx_tales-dev.conllu")}`,
    "CorefPredict",
    `model=${at("first")}`,
    "corpus=xx_tales",
    "MoveHead",
    "Evaluate",
  ]);
  t.match(predicted.stdout, `CoNLL score: ${best.toFixed(2)}`, "ONNX Runtime gives the trainer's score");
});

t.test("a finished model is not written over unasked", async (t) => {
  const before = manifest("first");
  t.match(await train("first"), { status: 1, stderr: /finished model.*overwrite=1/ });
  t.same(manifest("first"), before);
});

t.test("a seed repeats a run, and another seed or dropout gives another", async (t) => {
  for (const [name, seed] of [
    ["a", 5],
    ["b", 5],
    ["c", 6],
  ])
    await train(name, { epochs: 1, steps: 3, seed });
  t.equal(manifest("a").sha256, manifest("b").sha256);
  t.not(manifest("a").sha256, manifest("c").sha256);
  await train("d", { epochs: 1, steps: 3, seed: 5, dropout: 0.5 });
  t.not(manifest("a").sha256, manifest("d").sha256);
});

t.test("an interrupted run goes on from its checkpoint, with the same settings only", async (t) => {
  await interrupted("resumed", { epochs: 3, steps: 4 }, 2);
  t.equal(readCheckpoint(at("resumed")).position.steps, 8);
  t.match(await train("resumed", { epochs: 3, steps: 4, width: 8 }), { status: 1, stderr: /began with width=16/ });
  t.match(await train("resumed", { epochs: 3, steps: 4 }), { status: 0, stderr: /Resuming from step 8/ });
  t.same(
    log("resumed").map(({ steps }) => steps),
    [4, 8, 12],
  );
});

t.test("an interrupted run goes on with the same training and dev data only", async (t) => {
  const settings = { epochs: 2, steps: 2 };
  await interrupted("guarded", settings, 1);
  const resume = (...names) => train("guarded", settings, ...names.map((name) => `xx_tales-${name}.conllu`));
  t.match(await resume("train", "large-dev"), {
    status: 1,
    stderr: /began with dev=xx_tales \(\d+ words\).*overwrite=1/,
  });
  t.match(await resume("train", "relabelled-dev"), { status: 1, stderr: /annotation in its dev data.*overwrite=1/ });
  t.match(await resume("relabelled-train", "dev"), { status: 1, stderr: /annotation in its training data/ });
  t.match(await resume("train", "renamed-dev"), { status: 0, stderr: /Resuming from step 2/ });
});

t.test("the score that is stored and printed last is the one that the saved model gives", async (t) => {
  const dev = "xx_tales-large-dev.conllu";
  const { stdout } = await train("rounded", { epochs: 1, steps: 30, storage: "int8" }, undefined, dev);
  const steps = ["CorefPredict", `model=${at("rounded")}`, "corpus=auto", "MoveHead", "Evaluate"];
  const [, score] = /CoNLL score: (\S+)/.exec((await cli(["ReadCoNLLU", `files=${at(dev)}`, ...steps])).stdout);
  t.same(manifest("rounded").scores, { xx_tales: Number(score) });
  t.match(stdout, new RegExp(`as saved\\n.* ${score}\\n`));
});

t.test("a diverging run stops, and keeps its last good checkpoint", async (t) => {
  await interrupted("diverged", { epochs: 3, steps: 4 }, 1);
  const before = readFileSync(join(at("diverged"), "checkpoint.safetensors"));
  t.match(await train("diverged", { epochs: 3, steps: 4, learning_rate: 1e30 }), {
    status: 1,
    stderr: /diverged at step \d+.*lower learning rate/,
  });
  t.ok(before.equals(readFileSync(join(at("diverged"), "checkpoint.safetensors"))));
});

t.test("training goes on from a model, and takes in new corpora and zeros", async (t) => {
  const { status, stderr } = await train(
    "further",
    { from: at("first"), holdout: 0, epochs: 1, learning_rate: 1e-4, table_learning_rate: 1e-4 },
    "yy_drops-train.conllu",
  );
  t.equal(status, 0, stderr);
  t.match(manifest("further"), {
    corpora: ["xx_tales", "yy_drops"],
    network: { relations: ["[NONE]", "nsubj"], withZeros: ["yy_drops"] },
  });
  t.ok(manifest("further").scores.xx_tales > 70, "it still knows the first corpus");
});

t.test("data without coreference is refused", async (t) => {
  t.match(await train("none", {}, "bare.conllu"), { status: 1, stderr: /bare.conllu: .*no coreference/ });
});

t.test("a style with enough dev data is calibrated on its own, and any other by the common fit", async (t) => {
  const dev = ["xx_tales-large-dev.conllu", "yy_drops-train.conllu"].map(at);
  const { status, stderr } = await cli([
    ...["--threads", "1", "ReadCoNLLU", `files=${at("yy_drops-train.conllu")}`],
    ...["ReadCoNLLU", `files=${dev}`, "split=dev", "CorefTrain"],
    ...words({ from: at("first"), output: at("calibrated"), epochs: 1, steps: 1, learning_rate: 0, extra_bonus: 2 }),
  ]);
  t.equal(status, 0, stderr);
  const model = manifest("calibrated");
  t.same(Object.keys(model.calibrations), ["xx_tales"]);
  t.notSame(model.calibrations.xx_tales, model.calibration);
  t.equal(calibrator(model, { name: "xx_tales" })(0.7), calibrated(0.7, model.calibrations.xx_tales));
  for (const name of ["yy_drops", "constructor", undefined])
    t.equal(calibrator(model, { name })(0.7), calibrated(0.7, model.calibration));
  t.equal(model.network.extraBonus, 2, "extra_bonus holds with from=");
});

t.test("calibration undoes overconfidence", async (t) => {
  const rates = { 0.99: 0.9, 0.5: 0.5, 0.01: 0.1 };
  const outcomes = Object.entries(rates).flatMap(([said, rate]) =>
    Array.from({ length: 1000 }, (_, i) => [Number(said), i < rate * 1000]),
  );
  const fit = fitCalibration(outcomes);
  for (const [said, rate] of Object.entries(rates)) t.ok(Math.abs(calibrated(Number(said), fit) - rate) < 0.005);
});
