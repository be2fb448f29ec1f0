// Fits every weight of src/people, and writes src/people/weights.ts:
//   node scripts/people/fit.js LITBANK CACHE [--model lite] [--rounds 3] [--resume]
// LITBANK is a clone of dbamman/litbank. CACHE keeps the network's output, so only the first run is slow.
// Each round runs the stage with the last round's weights, and learns from the decisions that it met.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Characters } from "../../dist/src/people/characters.js";
import { whoIsWho } from "../../dist/src/people/index.js";
import { WEIGHTS } from "../../dist/src/people/weights.js";
import { Examiner } from "./examiner.js";
import { lessons } from "./lessons.js";
import { Regression } from "./regression.js";

/** For each kind of weight, the precision of its prior, the passes over a round's examples, and the fewest that a clue needs. */
const SETTINGS = {
  names: { penalty: 1.5, epochs: 40, rarest: 4 },
  links: { penalty: 2, epochs: 10, rarest: 10 },
  speakers: { penalty: 2, epochs: 10, rarest: 10 },
};
/** Smaller weights are left out of the file. */
const SMALLEST = 0.03;

const options = {
  model: { type: "string", default: "lite" },
  rounds: { type: "string", default: "3" },
  resume: { type: "boolean" },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [litbank, cache] = positionals;
if (!cache) throw new Error("Give LitBank's folder and a folder for the cache.");

const all = [];
for await (const lesson of lessons({ litbank, cache, model: values.model })) all.push(lesson);
let weights = values.resume ? WEIGHTS : {};
/** Runs `stage` on every lesson, and fits the kinds of weight that it used. */
function learn(round, stage) {
  const regressions = { names: new Regression(), links: new Regression(), speakers: new Regression() };
  let fitted = {};
  for (const lesson of all) stage(lesson.story, new Examiner(weights, lesson, regressions));
  for (const [name, regression] of Object.entries(regressions).filter(([, { size }]) => size > 0)) {
    const { tables, loss } = regression.fit(weights, SETTINGS[name]);
    console.log(`round ${round}, ${name}: ${regression.size} examples, loss ${loss.toFixed(0)}`);
    fitted = { ...fitted, ...tables };
  }
  weights = fitted;
}

// All else builds on the cast, so its weights get a start.
if (!values.resume) learn(0, (story, judge) => new Characters(story, judge));
for (let round = 1; round <= Number(values.rounds); round++) learn(round, whoIsWho);

const keyOf = (name) => (/^\w+$/.test(name) ? name : JSON.stringify(name));
const sorted = (object) => Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
function format([name, table]) {
  const lines = [""];
  for (const [clue, weight] of sorted(table).filter(([, weight]) => Math.abs(weight) >= SMALLEST)) {
    const entry = ` ${keyOf(clue)}: ${Number(weight.toFixed(2))},`;
    if (lines.at(-1).length + entry.length > 117) lines.push("");
    lines[lines.length - 1] += entry;
  }
  return lines[0] && `  ${keyOf(name)}: {\n${lines.map((line) => `   ${line}\n`).join("")}  },\n`;
}
writeFileSync(
  new URL("../../src/people/weights.ts", import.meta.url),
  `// Written by scripts/people/fit.js. models/CREDITS.md names the data and its licences.
import type { Weights } from "./scorer.js";

// biome-ignore format: a line for each weight would make thousands
export const WEIGHTS: Weights = {\n${sorted(weights).map(format).join("")}};\n`,
);
