// The precision and coverage of WriteResolved under several settings, and the accuracy of mentions' kinds and of the
// names of things, on the dev sets. `only=en_gum,en_gap` picks sets, `confidences=0.7,0.9` and `thresholds=0,0.9` pick the columns beside the
// default, and `cache=FOLDER` keeps the predictions for another run. Other settings go to CorefPredict.
import { CONFIDENCE } from "../dist/src/answer/rewriting/options.js";
import { Replacer } from "../dist/src/answer/rewriting/replacements.js";
import { sum } from "../dist/src/core/sum.js";
import { settings } from "./support/measure.js";
import { measuredSets, predicted } from "./support/replacement-sets.js";
import { countPronouns, judge, judgeKinds, judgeThings } from "./support/replacements.js";
import { table } from "./support/table.js";

const { only, confidences = "0.7,0.9", thresholds = "0,0.7,0.9", ...prediction } = settings;
const numbers = (list) => list.split(",").filter(Boolean).map(Number);
const columns = [
  ["default", { confidence: CONFIDENCE }],
  ...numbers(confidences).map((confidence) => [`confidence=${confidence}`, { confidence }]),
  ...numbers(thresholds).map((threshold) => [`threshold=${threshold}`, { threshold }]),
];

const percent = (part, whole) => (whole ? ((100 * part) / whole).toFixed(1) : "");
const row = table("set", "pronouns", ...columns.map(([name]) => name), "kinds right", "names of things");
const mean = (things, measure) =>
  percent(
    sum(things, (one) => one[measure]),
    things.length,
  );
const print = (name, pronouns, counts, things, kinds = []) =>
  row(
    name,
    pronouns,
    ...counts.map(([right, made]) => `${percent(right, made)} / ${percent(right, pronouns)}`),
    percent(kinds.filter(Boolean).length, kinds.length),
    things.length > 0 ? `${mean(things, "precision")} / ${mean(things, "recall")} of ${things.length}` : "",
  );

const total = { pronouns: 0, things: [], counts: columns.map(() => [0, 0]) };
for (const set of measuredSets().filter(({ name }) => only?.split(",").includes(name) ?? true)) {
  const documents = await predicted(set, prediction);
  const pronouns = sum(documents, countPronouns);
  const counts = columns.map(([, choice]) => {
    const replace = (reading) => new Replacer(reading, { threshold: 0, confidence: 0, persons: [3], ...choice }).all();
    const made = documents.flatMap((document) => judge(document, replace));
    return [made.filter(({ isRight }) => isRight).length, made.length];
  });
  const things = documents.flatMap(judgeThings);
  print(`\`${set.name}\``, pronouns, counts, things, documents.flatMap(judgeKinds));
  if (set.name === "en_gap") continue;
  total.pronouns += pronouns;
  total.things.push(...things);
  total.counts = total.counts.map(([right, made], at) => [right + counts[at][0], made + counts[at][1]]);
}
print("all but GAP", total.pronouns, total.counts, total.things);
console.log("\nA cell is the precision of the replacements / the share of the pronouns that are rightly replaced.");
console.log("For the names of things, it is their precision / their recall.");
