// A CorPipe checkpoint of the published size, with random weights, beside the authors' script, on `documents=2` of
// `en_gum` dev. `--peer corpipe="python /abs/path/corpipe26_twostage.py"` names the script. `size=large` is above 2 GB.
// UDCOREF_TEST_PYTHON names a Python with PyTorch and Transformers, which writes the checkpoint.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { scoreDocuments } from "../test/support/scores.js";
import { countWords, scratch, unpacked } from "./support/data.js";
import { measure, ours, peer, settings } from "./support/measure.js";
import { figure, table } from "./support/table.js";

const { size = "base", documents = 2, threads = availableParallelism() } = settings;
process.chdir(scratch(""));
const maker = fileURLToPath(new URL("support/checkpoint.py", import.meta.url));
execFileSync(process.env.UDCOREF_TEST_PYTHON ?? "python3", [maker, size], { stdio: "pipe" });

// The script pays by the sentence and `mode=fast` by the word, so the sample's sentences must be of the usual length.
const countSentences = (conllu) => conllu.match(/^1\t/gm).length;
const sentenceLength = (conllu) => countWords(conllu) / countSentences(conllu);
const dev = unpacked("corpora/en_gum-dev.conllu.gz");
const usual = sentenceLength(dev);
const oddness = (conllu) => Math.abs(sentenceLength(conllu) - usual);
const text = dev
  .split(/^(?=# newdoc)/m)
  .sort((a, b) => oddness(a) - oddness(b))
  .slice(0, documents)
  .join("");
const sentences = countSentences(text);
console.log(`Words in a sentence: ${figure(sentenceLength(text))} in the sample, ${figure(usual)} in the dev set.\n`);
const sample = scratch("sample.conllu", text);
// The time for one word is a program's start, which a sample this small would otherwise overstate.
const word = scratch(
  "word.conllu",
  "# newdoc id = d\n# sent_id = s\n# text = Go\n1\tGo\tgo\tVERB\t_\t_\t0\troot\t_\t_\n\n",
);

async function measureBoth(command) {
  const options = { capture: true, runs: 1, env: { UDCOREF_HOME: scratch("cache") } };
  await measure(command(word), options); // fills the caches
  const [start, whole] = [await measure(command(word), options), await measure(command(sample), options)];
  return { ...whole, start: start.seconds, each: (whole.seconds - start.seconds) / sentences };
}

const row = table(
  "program",
  `${sentences} sentences`,
  "CPU time",
  "start",
  "a sentence",
  "times as fast",
  "memory",
  "CoNLL against the first row",
);
let first;
function print(name, result, output) {
  const predicted = parseConllu(output);
  first ??= { ...result, predicted };
  const { seconds, cpuSeconds, start, each, megabytes } = result;
  const times = [seconds, cpuSeconds, start, each].map((value) => figure(value, "s"));
  const { conll } = scoreDocuments(first.predicted, predicted);
  row(name, ...times, figure(first.each / each), figure(megabytes, "MB"), conll.toFixed(2));
}

const script = (file) =>
  peer("corpipe", "--load", "model", "--exp", "out", "--epochs", "0", "--threads", `${threads}`, "--test", file);
if (script(sample))
  print("the authors' script", await measureBoth(script), readFileSync("out/sample.00.conllu", "utf8"));
for (const mode of ["exact", "fast"]) {
  const blocks = ["CorefPredict", "model=model", `mode=${mode}`, "device=cpu", "MoveHead"];
  const result = await measureBoth((file) =>
    ours("-s", "--threads", `${threads}`, "ReadCoNLLU", `files=${file}`, ...blocks),
  );
  print(`\`mode=${mode}\``, result, result.stdout);
}
