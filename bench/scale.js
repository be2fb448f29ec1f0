// Jobs and the queue against one process. Settings: model=lite, corpus=en_gum-train, words=1000000 (the smaller size for memory).
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { appendFileSync, readFileSync } from "node:fs";
import { startRedis } from "../test/support/redis.js";
import { countWords, repeated, scratch, unpacked } from "./support/data.js";
import { measure, ours, settings } from "./support/measure.js";
import { figure, table } from "./support/table.js";

const { model = "lite", corpus = "en_gum-train", words = 1_000_000 } = settings;
const train = unpacked(`corpora/${corpus}.conllu.gz`);
const trainWords = countWords(train);
const twice = scratch("twice.conllu", repeated(train, 2));
const output = scratch("out.conllu");
const redis = await startRedis();
process.on("exit", redis.stop);

async function withWorkers(count, work) {
  const [node, ...args] = ours("worker", "--queue", redis.url, "--threads", "1");
  const workers = Array.from({ length: count }, () => spawn(node, args, { stdio: ["ignore", "ignore", "pipe"] }));
  try {
    await Promise.all(workers.map(({ stderr }) => once(stderr, "data")));
    return await work();
  } finally {
    await Promise.all(workers.map((worker) => worker.kill() && once(worker, "exit")));
  }
}

async function predict(...flags) {
  const steps = [
    "ReadCoNLLU",
    `files=${twice}`,
    "CorefPredict",
    `model=${model}`,
    "device=cpu",
    "WriteCoNLLU",
    `files=${output}`,
  ];
  const result = await measure(ours(...flags, ...steps));
  return { ...result, digest: createHash("sha256").update(readFileSync(output)).digest("hex") };
}

console.log(`CorefPredict model=${model} on ${figure(2 * trainWords, "words")}, from file to file:\n`);
const speed = table("how", "time", "words a second", "against the first", "same bytes");
const runs = {};
for (const [how, run] of Object.entries({
  "one process, one thread": () => predict("--threads", "1"),
  "one process, all threads": () => predict(),
  "`--jobs 2`": () => predict("--jobs", "2"),
  "`--queue`, 2 workers": () => withWorkers(2, () => predict("--queue", redis.url)),
})) {
  runs[how] = await run();
  const [{ seconds, digest }, first] = [runs[how], Object.values(runs)[0]];
  const ratio = figure(first.seconds / seconds, "times");
  speed(how, figure(seconds, "s"), figure((2 * trainWords) / seconds), ratio, digest === first.digest ? "yes" : "NO");
}
const [, , jobs, queue] = Object.values(runs);
console.log(`\nThe queue takes ${figure((queue.seconds / jobs.seconds - 1) * 100)}% longer than \`--jobs 2\`.`);

// The workers are not children of the measured process, so its figures are the coordinator's alone.
console.log(
  "\nA coordinator on a queue, with MoveHead as the work. Its ceiling is the words for a second of its CPU time:\n",
);
const ceiling = table("words", "peak memory", "CPU time", "ceiling, words a second");
// Each copy gets entity ids of its own, as in a real corpus.
let copies = 0;
for (const size of [words, 10 * words]) {
  for (; copies * trainWords < size; copies++)
    appendFileSync(scratch("large.conllu"), train.replace(/\be(?=\d)/g, `e${copies}x`));
  const command = ours("--queue", redis.url, "MoveHead", "WriteCoNLLU", `files=${output}`);
  const { megabytes, cpuSeconds } = await withWorkers(2, () =>
    measure(command, { input: [scratch("large.conllu")], runs: 1 }),
  );
  ceiling(
    figure(copies * trainWords),
    figure(megabytes, "MB"),
    figure(cpuSeconds, "s"),
    figure((copies * trainWords) / cpuSeconds),
  );
}
await redis.stop();
