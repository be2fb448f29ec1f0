// A model's scores on the dev sets, through the command line. `only=en_gum,hu_korkor` picks corpora, `variants=0` leaves
// out the harder inputs, and `threads=` limits the cores. Other settings, such as `model=base`, go to CorefPredict.
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { scratch, shared, unpacked } from "./support/data.js";
import { measure, ours, settings } from "./support/measure.js";
import { table } from "./support/table.js";

const { only, variants, threads, ...rest } = settings;
const parameters = Object.entries(rest).map((pair) => pair.join("="));
const flags = [
  "--plugin",
  fileURLToPath(new URL("support/calibration.js", import.meta.url)),
  ...(threads ? ["--threads", threads] : []),
];

const devSets = readdirSync(shared("corpora"))
  .map((name) => /^(\w+)-dev\.conllu?\.gz$/.exec(name))
  // `en_gumnative` has the texts of `en_gum`, without heads.
  .filter((found) => found && found[1] !== "en_gumnative" && (only?.split(",").includes(found[1]) ?? true))
  .map(([name, corpus]) => ({ corpus, path: `corpora/${name}`, hasTrees: name.includes(".conllu") }));

const predict = (style = "corpus=auto") => ["CorefPredict", ...(style ? [style] : []), ...parameters];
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

const row = table("corpus", "input", "match", "CoNLL", "MUC", "B³", "CEAF-e", "zero", "calibration error");
function print(corpus, input, match, { conll, muc, bcub, ceafe, zero, calibration }) {
  const scores = [conll, muc.f1, bcub.f1, ceafe.f1, corpus === "hu_korkor" ? zero.f1 : undefined];
  row(`\`${corpus}\``, input, match, ...scores.map((value) => value?.toFixed(2)), calibration?.toFixed(3));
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
    print("en_gum", "no `corpus=`", "head", await run(read, predict(""), "MoveHead", evaluate(), "Calibration"));

    const forms = scratch("en_gum-dev.conllu", text.replace(/^(\d[^\t]*\t[^\t]*)\t.*/gm, `$1${"\t_".repeat(8)}`));
    print(
      "en_gum",
      "FORM only, no MoveHead",
      "head",
      await run("ReadCoNLLU", `files=${forms}`, predict(), evaluate(gold)),
    );

    const [raw, predicted] = [scratch("raw.jsonl", rawText(text)), scratch("predicted.conllu")];
    await run("ReadText", `files=${raw}`, "corpus=en_gum", "Tokenize", predict(), "WriteCoNLLU", `files=${predicted}`);
    print(
      "en_gum",
      "raw text, through Transfer",
      "head",
      await run(read, "Transfer", `from=${predicted}`, "MoveHead", evaluate(gold)),
    );
  },
  async hu_korkor(read, gold) {
    print(
      "hu_korkor",
      "empty nodes removed",
      "head",
      await run(read, "Delete", "empty=1", predict(), "MoveHead", evaluate(gold)),
    );
  },
};

for (const { corpus, path, hasTrees } of devSets) {
  const read = [hasTrees ? "ReadCoNLLU" : "ReadCoNLL2012", `files=${shared(path)}`];
  const match = hasTrees ? "head" : "exact";
  const scores = await run(
    read,
    predict(),
    hasTrees ? "MoveHead" : [],
    evaluate(`match=${match}`),
    "Calibration",
    `match=${match}`,
  );
  print(corpus, "as given", match, scores);
  if (variants !== "0") await harderInputs[corpus]?.(read, `gold=${shared(path)}`, unpacked(path));
}
