// Speakers and characters over the fourteen whole novels of the reference material, from raw text.
// `only=Persuasion,HardTimes` picks novels, and `cast=1` gives each its true cast. Other settings go to CorefPredict.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { spellingOf } from "../dist/src/people/cast.js";
import { scratch, shared, unpacked } from "./support/data.js";
import { settings } from "./support/measure.js";
import { table } from "./support/table.js";

const FIGURES = ["speakers", "explicit", "anaphoric", "implicit", "you", "he and she", "name precision", "name recall"];

const { only, cast, ...prediction } = settings;
const main = fileURLToPath(new URL("../dist/src/cli/main.js", import.meta.url));

/** A line for each character, with the names that nobody else has. */
function castOf({ characters }) {
  const lists = Object.values(characters);
  const isOwn = (name) =>
    lists.filter((names) => names.some((one) => spellingOf(one) === spellingOf(name))).length === 1;
  return lists.map((names) => `${names.filter(isOwn).join("\t")}\t\n`).join("");
}

function measure(novel) {
  const parameters = { ...prediction, ...(cast && { cast: scratch("cast.tsv", castOf(novel)) }) };
  const file = scratch("novel.jsonl.gz", gzipSync(JSON.stringify(novel)));
  const report = execFileSync(
    "python3",
    [shared("cases/novels.py"), file, ...Object.entries(parameters).map((pair) => pair.join("="))],
    { env: { ...process.env, UDCOREF: `"${process.execPath}" "${main}"` }, encoding: "utf8" },
  );
  return FIGURES.map((name) => Number(new RegExp(`${name} ([\\d.]+)`).exec(report)?.[1]));
}

const row = table("novel", ...FIGURES);
const print = (name, figures) => row(name, ...figures.map((figure) => figure.toFixed(1)));
const results = new Map();
for (const novel of unpacked("cases/novels/en_pdnc-dev.jsonl.gz").trim().split("\n").map(JSON.parse)) {
  if (only && !only.split(",").includes(novel.id)) continue;
  results.set(novel.id, measure(novel));
  print(novel.id, results.get(novel.id));
}
const mean = (_, at) => [...results.values()].reduce((sum, figures) => sum + figures[at], 0) / results.size;
print("mean", FIGURES.map(mean));
