// Puts `udcoref serve` under load on loopback: node bench/serve.js [SECONDS] [SCENARIO name=value ...]
// Each good request's answer is compared with the one that the command line gives for the same text.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { Random } from "../dist/src/core/random.js";

const CLIENTS = 20;
const [seconds = 60, scenario = "text", ...values] = process.argv.slice(2);
const bin = fileURLToPath(new URL("../dist/src/cli/main.js", import.meta.url));
const random = new Random(1);

const sentences = readFileSync(new URL("../examples/story.txt", import.meta.url), "utf8").split(/(?<=\.)\s+/);
const texts = Array.from({ length: 40 }, (_, index) =>
  Array.from({ length: 1 + index }, () => sentences[random.below(sentences.length - 1)]).join(" "),
);
const printed = execFileSync(process.execPath, [bin, "-q", "run", scenario, ...values, "ReadText.format=lines"], {
  input: texts.map((text) => text.replaceAll("\n", " ")).join("\n"),
  maxBuffer: 1 << 28,
});
const answers = String(printed)
  .trim()
  .split("\n")
  .map((line) => comparable(JSON.parse(line)));

/** Ids run on through the command's documents, and start anew in each request. */
function comparable({ text, entities }) {
  return { text, entities: entities.map(({ id: _, ...entity }) => entity) };
}

const oversized = Buffer.alloc(3_000_000, "a ");
const BAD = [
  [413, "", oversized],
  [422, "?input=conllu", "1\tbroken\n"],
  [422, "?input=json", '{"text": '],
  [422, "", Buffer.from("café au lait", "latin1")],
  [400, "?model=other", "text"],
];

const server = spawn(process.execPath, [bin, "serve", scenario, ...values, "--port", "0"], {
  stdio: ["ignore", "pipe", "inherit"],
});
process.on("exit", () => server.kill());
const url = /http\S+/.exec(await once(server.stdout, "data"))[0];
const post = (query, body, signal) => fetch(`${url}resolve${query}`, { method: "POST", body, signal });

const counts = { good: 0, correct: 0, bad: 0, refused: 0, abandoned: 0 };
const latencies = [];
const end = performance.now() + seconds * 1000;

async function sendOne() {
  const [roll, answer] = [random.next(), answers[random.below(answers.length)]];
  if (roll < 0.05) {
    counts.abandoned++;
    await post("", answer.text, AbortSignal.timeout(20)).then((response) => response.text());
  } else if (roll < 0.25) {
    const [status, query, body] = BAD[random.below(BAD.length)];
    counts.bad++;
    const response = await post(query, body);
    if ((await response.json()).error && response.status === status) counts.refused++;
  } else {
    counts.good++;
    const start = performance.now();
    const found = await (await post("", answer.text)).json();
    latencies.push(performance.now() - start);
    if (isDeepStrictEqual(comparable(found), answer)) counts.correct++;
  }
}

async function client() {
  // A request that throws was counted as sent, and never as answered.
  while (performance.now() < end) await sendOne().catch(() => {});
}

const memory = [];
async function watch() {
  while (performance.now() < end) {
    memory.push((await (await fetch(`${url}health`)).json()).memory);
    await setTimeout(250);
  }
}

await Promise.all([watch(), ...Array.from({ length: CLIENTS }, client)]);
server.kill();

const quarter = (index) => memory.slice((index * memory.length) / 4, ((index + 1) * memory.length) / 4);
const peaks = [0, 1, 2, 3].map((index) => Math.round(Math.max(...quarter(index)) / 1e6));
const latency = (share) => Math.round(latencies.toSorted((a, b) => a - b)[Math.floor(share * latencies.length)]);
console.log(`| ${CLIENTS} clients for ${seconds} s | |
|---|---|
| good requests answered correctly | ${counts.correct} of ${counts.good} |
| bad and oversized requests refused with the right status | ${counts.refused} of ${counts.bad} |
| requests that their client gave up after 20 ms | ${counts.abandoned} |
| good requests a second | ${(counts.good / seconds).toFixed(1)} |
| latency, median and 99th percentile | ${latency(0.5)} ms, ${latency(0.99)} ms |
| the server's peak memory in each quarter of the run | ${peaks.join(", ")} MB |`);
if (counts.correct < counts.good || counts.refused < counts.bad) process.exitCode = 1;
