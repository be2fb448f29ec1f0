// Fits every weight of src/people, and writes src/people/weights.ts:
//   node scripts/people/fit.js LITBANK WIKIPEDIA UNTAUGHT CACHE [--model lite] [--rounds 2] [--resume] [--only PATTERN]
// LITBANK is a clone of dbamman/litbank, and WIKIPEDIA the folder Data/Dataset1 of JohanMadsen/02807_Project.
// UNTAUGHT is the folder of a model that has not learned GAP.
// CACHE keeps the network's output, so only the first run is slow.
// Each round runs the stage with the last round's weights, and learns from the decisions that it met.
// `--only` fits the weights whose "table: clue" it matches, beside the shipped ones, which stay as they are.
// The speakers' calibration comes last, and `--resume --rounds 0` fits that alone.
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { Characters } from "../../dist/src/people/characters.js";
import { whoIsWho } from "../../dist/src/people/index.js";
import { TREES, WEIGHTS } from "../../dist/src/people/weights.js";
import { Boosting } from "./boosting.js";
import { calibrateSpeakers } from "./calibration.js";
import { Examiner } from "./examiner.js";
import { lessons } from "./lessons.js";
import { LABEL_BIAS, Regression } from "./regression.js";

/** For each kind of weight, the precision of its prior, the passes over a round's examples, and the fewest that a clue needs. */
const SETTINGS = {
  narrators: { penalty: 1.5, epochs: 40, rarest: 4 },
  links: { penalty: 6, epochs: 4, rarest: 10 },
  // A name recurs in its own text, so a clue that is a word must come from many.
  things: { penalty: 2, epochs: 12, rarest: 10, texts: 20 },
  articles: { penalty: 2, epochs: 12, rarest: 10, texts: 15 },
  speakers: { penalty: 4, epochs: 6, rarest: 25, hidden: { speaks: 25 } },
};
const FOREST = { count: 200, depth: 3, rate: 0.1, penalty: 5, fewest: 10 };
/** Smaller weights are left out of the file. */
const SMALLEST = 0.03;

const options = {
  model: { type: "string", default: "lite" },
  rounds: { type: "string", default: "2" },
  resume: { type: "boolean" },
  only: { type: "string" },
};
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [litbank, wikipedia, untaught, cache] = positionals;
if (!cache)
  throw new Error("Give the folders of LitBank, of Wikipedia, of a model that has not learned GAP, and of the cache.");
const only = values.only && new RegExp(values.only);
const resumes = values.resume || only;

const all = [];
for await (const lesson of lessons({ litbank, wikipedia, cache, untaught, model: values.model }))
  if (!(only && lesson.isOpening)) all.push(lesson);
let [weights, trees] = resumes ? [WEIGHTS, TREES] : [{}, [["isAlike", 0, -1, 1]]];
/** The pairs of names of every round, since the trees should also know those that worse ones led to. */
const names = new Boosting();
const findCast = (story, judge) => new Characters(story, judge);
/** Runs `stage` on every lesson, and fits the kinds of weight that it used. */
function learn(round, stage) {
  const regressions = Object.fromEntries(Object.keys(SETTINGS).map((name) => [name, new Regression(only)]));
  // Articles only correct what the corpora teach, whose guidelines may join what a reader would not.
  regressions.articles = new Regression({
    test: (name) => name.startsWith("thing in text") && only?.test(name) !== false,
  });
  for (const lesson of all)
    (lesson.isOpening ? findCast : stage)(
      lesson.story,
      new Examiner({ weights, trees }, lesson, { ...regressions, names }),
    );
  const report = (name, { size }, { loss }) =>
    console.log(`round ${round}, ${name}: ${size} examples, loss ${loss.toFixed(0)}`);
  const fixedIn = (table, clues) => Object.entries(clues).filter(([clue]) => only && !only.test(`${table}: ${clue}`));
  const fitted = Object.fromEntries(
    Object.entries(weights).map(([table, clues]) => [table, Object.fromEntries(fixedIn(table, clues))]),
  );
  for (const [name, regression] of Object.entries(regressions).filter(([, { size }]) => size > 0)) {
    const result = regression.fit(name === "articles" ? { ...weights, thing: fitted.thing } : weights, SETTINGS[name]);
    report(name, regression, result);
    for (const [table, clues] of Object.entries(result.tables)) fitted[table] = { ...fitted[table], ...clues };
  }
  weights = fitted;
  if (only) return;
  const forest = names.fit(FOREST);
  report("names", names, forest);
  trees = forest.trees;
}

// All else builds on the cast, so its weights get a start.
if (!resumes) learn(0, findCast);
for (let round = 1; round <= Number(values.rounds); round++) learn(round, whoIsWho);
const { slope, intercept } = calibrateSpeakers(all, { weights, trees }, SETTINGS.speakers);

const keyOf = (name) => (/^\w+$/.test(name) ? name : JSON.stringify(name));
const sorted = (object) => Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));
function format([name, table]) {
  const lines = [""];
  for (const [clue, weight] of sorted(table).filter(
    ([clue, weight]) => clue !== LABEL_BIAS && [weight].flat().some((part) => Math.abs(part) >= SMALLEST),
  )) {
    const entry = ` ${keyOf(clue)}: ${JSON.stringify(weight, (_, value) => (value.toFixed ? Number(value.toFixed(2)) : value))},`;
    if (lines.at(-1).length + entry.length > 117) lines.push("");
    lines[lines.length - 1] += entry;
  }
  return lines[0] && `  ${keyOf(name)}: {\n${lines.map((line) => `   ${line}\n`).join("")}  },\n`;
}
writeFileSync(
  new URL("../../src/people/weights.ts", import.meta.url),
  `// Written by scripts/people/fit.js. models/CREDITS.md names the data and its licences.
import type { Calibration } from "../model/common/calibration.js";
import type { Tree, Weights } from "./scorer.js";

export const SPEAKERS_IN_BOOKS: Calibration = { slope: ${slope}, intercept: ${intercept} };

// biome-ignore format: a line for each weight would make thousands
export const WEIGHTS: Weights = {\n${sorted(weights).map(format).join("")}};

// biome-ignore format: a line for each tree
export const TREES: Tree[] = [\n${trees.map((tree) => `  ${JSON.stringify(tree)},\n`).join("")}];\n`,
);
