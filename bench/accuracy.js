// A model's scores on the dev sets, GAP and WinoBias, through the command line. `only=en_gum,en_gap` picks sets,
// `variants=0` leaves out the harder inputs, `record=1` writes the scores into the model's folder, and `threads=` limits
// the cores. Other settings, such as `model=base`, go to CorefPredict.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { silent } from "../dist/src/core/reporter.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { MANIFEST, readManifest } from "../dist/src/model/store/folder.js";
import { locateModel } from "../dist/src/model/store/locate.js";
import { scratch, shared, unpacked } from "./support/data.js";
import { devSets, furtherSets, officialSets } from "./support/dev-sets.js";
import { measure, ours, settings } from "./support/measure.js";
import { table } from "./support/table.js";

const { only, variants, record, threads, ...rest } = settings;
const parameters = Object.entries(rest).map((pair) => pair.join("="));
const flags = [
  "--plugin",
  fileURLToPath(new URL("support/calibration.js", import.meta.url)),
  ...(threads ? ["--threads", threads] : []),
];

const predict = (style) => ["CorefPredict", ...(style ? [`corpus=${style}`] : []), ...parameters];
const evaluate = (...more) => ["Evaluate", "json=1", ...more];

/** Runs a pipeline, and joins the lines of JSON that its blocks report. */
async function run(...words) {
  const { stdout } = await measure(ours(...flags, ...words.flat()), { runs: 1, capture: true });
  return Object.assign(
    {},
    ...stdout
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  );
}

const row = table("corpus", "input", "match", "CoNLL", "MUC", "B³", "CEAF-e", "zero", "calibration error", "types");
function print(corpus, input, match, { conll, muc, bcub, ceafe, zero, calibration, types }) {
  const scores = [conll, muc.f1, bcub.f1, ceafe.f1, zero?.f1 || undefined];
  row(
    `\`${corpus}\``,
    input,
    match,
    ...scores.map((value) => value?.toFixed(2)),
    calibration?.toFixed(3),
    types?.toFixed(1),
  );
}

/** A line of JSON for each document, with its sentences joined into paragraphs. */
function rawText(conllu) {
  const textOf = (sentence) => {
    const separator = sentence.comments.some((comment) => /^# newpar\b/.test(comment)) ? "\n\n" : " ";
    return separator + sentence.getComment("text");
  };
  const lines = parseConllu(conllu).map(({ id, sentences }) => ({ id, text: sentences.map(textOf).join("").trim() }));
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

const harderInputs = {
  async en_gum(read, gold, text) {
    const forms = scratch("en_gum-dev.conllu", text.replace(/^(\d[^\t]*\t[^\t]*)\t.*/gm, `$1${"\t_".repeat(8)}`));
    print(
      "en_gum",
      "FORM only, no MoveHead",
      "head",
      await run("ReadCoNLLU", `files=${forms}`, predict("en_gum"), evaluate(gold)),
    );

    const [raw, predicted] = [scratch("raw.jsonl", rawText(text)), scratch("predicted.conllu")];
    await run(
      "ReadText",
      `files=${raw}`,
      "corpus=en_gum",
      "Tokenize",
      predict("en_gum"),
      "WriteCoNLLU",
      `files=${predicted}`,
    );
    print(
      "en_gum",
      "raw text, through Transfer",
      "head",
      await run(read, "Transfer", `from=${predicted}`, "MoveHead", evaluate(gold)),
    );
  },
  es_ancora: (read, gold) => withoutZeros("es_ancora", read, gold),
  hu_korkor: (read, gold) => withoutZeros("hu_korkor", read, gold),
};

async function withoutZeros(corpus, read, gold) {
  print(
    corpus,
    "empty nodes removed",
    "head",
    await run(read, "Delete", "empty=1", predict(corpus), "MoveHead", evaluate(gold)),
  );
}

const isChosen = (name) => !only || only.split(",").includes(name);
const folder = await locateModel(rest.model ?? "lite", silent);
const manifest = await readManifest(folder);
const knows = (style) => manifest.corpora.includes(style) || Object.hasOwn(manifest.aliases ?? {}, style);

const scores = {};
for (const { corpus, style, path, hasTrees, reader, parameters } of [...devSets, ...furtherSets, ...officialSets]) {
  if (!isChosen(corpus)) continue;
  const read = [reader, ...Object.entries(parameters).map((pair) => pair.join("="))];
  const match = hasTrees ? "head" : "exact";
  async function score(style) {
    const steps = [predict(style), hasTrees ? "MoveHead" : [], evaluate(`match=${match}`)];
    const found = await run(read, ...steps, "Calibration", `match=${match}`);
    print(corpus, style ? `\`corpus=${style}\`` : "no `corpus=`", match, found);
    return Number(found.conll.toFixed(2));
  }
  scores[corpus] = await score(knows(style) ? style : undefined);
  if (variants === "0") continue;
  if (knows(style)) await score();
  await harderInputs[corpus]?.(read, `gold=${shared(path)}`, unpacked(path));
}

if (devSets.every(({ corpus }) => corpus in scores)) {
  const sum = devSets.reduce((total, { corpus }) => total + scores[corpus], 0);
  row(`average of the first ${devSets.length}`, "", "", (sum / devSets.length).toFixed(2));
}
if (record === "1") {
  const recorded = { ...manifest, scores: { ...manifest.scores, ...scores } };
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify(recorded, null, 2)}\n`);
}

// These two come with a scorer of their own, which marks one pronoun in each raw text.
for (const name of ["en_gap", "en_winobias"].filter(isChosen)) {
  const script = [shared("cases/pronouns.py"), shared(`cases/pronouns/${name}-dev.jsonl.gz`), ...parameters];
  const command = ours(...flags).map((word) => JSON.stringify(word));
  const env = { ...process.env, UDCOREF: command.join(" ") };
  console.log(`\n\`${name}\`: ${execFileSync("python3", script, { env, encoding: "utf8" }).trim()}`);
}
