// For a person with a GPU: checks CUDA and WebGPU against the CPU, times the models, and trains a few steps. It needs
// nothing but this clone. Settings: models=lite,base,large; devices=cuda,webgpu; seconds=12 for each timing;
// corpus=en_gum-dev to read that in place of a story of words=1000; budget=; jobs=4 and total= words for the whole
// command; jobs=0 and training=0 to leave those out.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Random } from "../dist/src/core/random.js";
import { silent } from "../dist/src/core/reporter.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { loadModel } from "../dist/src/model/store/load.js";
import { overlap } from "../dist/src/pipeline/running/overlap.js";
import { tokenized } from "../test/support/annotate.js";
import { scoreDocuments } from "../test/support/scores.js";
import { stories } from "../test/support/stories.js";
import { trained } from "../test/support/training.js";
import { countWords, repeated, scratch, unpacked } from "./support/data.js";
import { measure, ours, settings } from "./support/measure.js";
import { figure, table } from "./support/table.js";

const { models = "lite,base,large", devices = "cuda,webgpu", seconds = 12, words = 1000, corpus, budget } = settings;
const { jobs = Math.min(availableParallelism() >> 1, 4), total } = settings;
/** Rounding to float16 or TF32 flips a few close decisions. A broken kernel leaves hardly any. */
const LEAST_AGREEMENT = 90;
const TARGET = { model: "large", rate: 80_000 };
const STEPS = 8;

const reporter = { ...silent, info: console.error, warn: console.error };
const since = (start) => (performance.now() - start) / 1000;

/** The example story's sentences, in an order of their own for each seed. */
function story(seed) {
  const sentences = readFileSync(new URL("../examples/story.txt", import.meta.url), "utf8").split(/(?<=\.)\s+/);
  const [random, drawn] = [new Random(seed), []];
  while (drawn.join(" ").split(" ").length < words) drawn.push(sentences[random.below(sentences.length)]);
  return tokenized(drawn.join(" "), {}, `story${seed}`);
}
const conllu = corpus ? unpacked(`corpora/${corpus}.conllu.gz`) : formatConllu([1, 2, 3, 4].map(story));
const samples = parseConllu(conllu);

/** Says whether a part works, and else what it lacks and how to get that. */
function check(part) {
  const [node, ...args] = ours("setup", part, "--check");
  const { status, stdout } = spawnSync(node, args, { encoding: "utf8" });
  const state = stdout.slice(part.length).trim();
  console.log(`- \`${part}\` is ${state}${status ? ` Then run \`npx udcoref setup ${part}\`.` : ""}`);
  return status === 0 && state;
}

/** `use` gets the model and the seconds to its first answer, which is `first`. */
async function withModel(name, options, use) {
  const [start, first] = [performance.now(), samples[0].clone()];
  const model = await loadModel([name], options, reporter);
  try {
    await model.predict([first]);
    return await use({ model, first, start: since(start) });
  } finally {
    await model.dispose();
  }
}

/** Words a second, from rounds that double until one is long enough. The first rounds also warm the device up. */
async function rateOf(model) {
  for (let count = 1; ; count *= 2) {
    const documents = Array.from({ length: count }, (_, i) => samples[i % samples.length].clone());
    const start = performance.now();
    for await (const _ of overlap(documents, (one) => model.predict([one]).then(() => []), model.capacity));
    if (since(start) > seconds / 4) return documents.reduce((sum, one) => sum + one.wordCount, 0) / since(start);
  }
}

/** A row's cells, and whether all is well. */
async function trial(name, device, expected) {
  const agreement = ({ first }) => scoreDocuments([expected], [first], { match: "exact", singletons: true }).conll;
  const exact = await withModel(name, { device, mode: "exact" }, agreement);
  const options = { device, mode: "fast", ...(budget && device !== "cpu" && { budget: Number(budget) }) };
  return withModel(name, options, async (opened) => {
    const [fast, rate] = [agreement(opened), await rateOf(opened.model)];
    const agrees = Math.min(exact, fast) >= LEAST_AGREEMENT || device === "cpu";
    const note = agrees ? "" : "**disagrees with the CPU**";
    return { agrees, rate, cells: [figure(rate), figure(opened.start, "s"), exact.toFixed(1), fast.toFixed(1), note] };
  });
}

/** Gives each model's words a second on the first device. */
async function timeModels(ready) {
  const rates = new Map();
  console.log("\nAgreement is the CoNLL score against the CPU's answer under `mode=exact`.\n");
  const row = table("model", "device", "words a second", "first answer", "agreement, exact", "agreement, fast", "note");
  for (const name of models.split(",")) {
    let expected;
    for (const device of ["cpu", ...ready]) {
      try {
        expected ??= await withModel(name, { device: "cpu", mode: "exact" }, ({ first }) => first);
        const { agrees, rate, cells } = await trial(name, device, expected);
        if (device === ready[0] && agrees) rates.set(name, rate);
        row(`\`${name}\``, `\`${device}\``, ...cells);
        if (!agrees) process.exitCode = 1;
      } catch (error) {
        row(`\`${name}\``, `\`${device}\``, "", "", "", "", `**failed:** ${error.message.split("\n")[0]}`);
        process.exitCode = 1;
      }
    }
  }
  return rates;
}

/** One process cannot keep a large GPU busy, so a corpus is read with `--jobs`. A slower one gets a smaller corpus. */
async function timeCommand(device, rates) {
  console.log(`\nThe whole command, with \`device=${device}\` and \`--jobs ${jobs}\`:\n`);
  const row = table("model", "words", "time", "first output", "words a second from then on", "note");
  for (const [name, alone] of rates) {
    const copies = repeated(conllu, Math.ceil((total ?? 2 * alone * seconds) / countWords(conllu)));
    const [input, count] = [scratch("corpus.conllu", copies), countWords(copies)];
    const steps = ["ReadCoNLLU", `files=${input}`, "CorefPredict", `model=${name}`, `device=${device}`, "WriteCoNLLU"];
    try {
      const run = await measure(ours("--jobs", String(jobs), ...steps), { runs: 1, capture: true });
      const times = [run.seconds, run.firstOutput].map((time) => figure(time, "s"));
      const note = name === TARGET.model ? `the target is ${figure(TARGET.rate)}` : "";
      row(`\`${name}\``, figure(count), ...times, figure(count / (run.seconds - run.firstOutput)), note);
    } catch (error) {
      row(`\`${name}\``, "", "", "", "", `**failed:** ${error.message.trim().split("\n").at(-1)} Try fewer jobs=.`);
      process.exitCode = 1;
    }
  }
}

async function train(state) {
  const [input, output] = [scratch("en_stories-train.conllu", stories(STEPS, { scenes: 8 })), scratch("trained")];
  const parameters = `from=lite tune=all holdout=0 epochs=1 steps=${STEPS} batch_words=0 keep=last`.split(" ");
  const command = ours("ReadCoNLLU", `files=${input}`, "CorefTrain", ...parameters, `output=${output}`);
  const run = await measure(command, { runs: 1 });
  const loss = Object.values(trained(output).log[0].loss).reduce((sum, term) => sum + (term ?? Number.NaN), 0);
  if (!(loss > 0)) process.exitCode = 1;
  const place = /on the [CG]PU/.exec(state)[0];
  console.log(
    `\n${STEPS} steps of fine-tuning all of \`lite\` ${place} took ${figure(run.seconds, "s")} with the start.`,
  );
  console.log(`Their mean loss was ${figure(loss)}.`);
}

const ready = devices.split(",").filter(check);
const training = settings.training !== "0" && check("training");
const rates = ready.length > 0 ? await timeModels(ready) : new Map();
if (rates.size === 0) process.exitCode = 1;
else if (Number(jobs) > 0) await timeCommand(ready[0], rates);
if (training) await train(training);
