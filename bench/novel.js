// A novel from plain text to resolved text, whole process, on all threads and on one, beside the limit of the runtime.
// `file=` names the novel. Unless given, it is PDNC's Sense and Sensibility, which is as long as Pride and Prejudice.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { tokenized } from "../test/support/annotate.js";
import { scratch, unpacked } from "./support/data.js";
import { limitOf } from "./support/limit.js";
import { measure, ours, settings } from "./support/measure.js";
import { figure, table } from "./support/table.js";

function fromPdnc(name) {
  const novels = unpacked("cases/novels/en_pdnc-dev.jsonl.gz").trim().split("\n").map(JSON.parse);
  return scratch("novel.txt", novels.find(({ id }) => id === name).text);
}

const { file = fromPdnc("SenseAndSensibility"), model = "lite" } = settings;
const resolve = (input, threads) =>
  ours("--threads", `${threads}`, "run", "text", `input=${input}`, `model=${model}`, "writer=WriteResolved");

// A short run fills the caches.
await measure(resolve(scratch("short.txt", "Marta mends her boat."), 1), { runs: 1 });
const runs = [];
for (const threads of new Set([1, availableParallelism()]))
  runs.push({ threads, ...(await measure(resolve(file, threads), { runs: 1, capture: true })) });

const document = tokenized(readFileSync(file, "utf8"));
const { linear, attention } = await limitOf(model, [document]);
const row = table(
  ...["threads", "time", "words a second", "largest process", "against one thread"],
  ...["limit", "limit's share of the time", "output's digest"],
);
for (const { threads, seconds, megabytes, stdout } of runs) {
  const limit = (linear + attention) / threads;
  row(
    threads,
    figure(seconds, "s"),
    figure(document.wordCount / seconds),
    figure(megabytes, "MB"),
    figure(runs[0].seconds / seconds, "times"),
    figure(limit, "s"),
    `${Math.round((100 * limit) / seconds)}%`,
    createHash("sha256").update(stdout).digest("hex").slice(0, 8),
  );
}
console.log(`\nThe novel has ${figure(document.wordCount)} words.`);
