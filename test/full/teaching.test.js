// The PyTorch twin in teaching/ shares no code with the engine, so each is the other's outside truth.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { silent } from "../../dist/src/core/reporter.js";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { openOnnxRuntime } from "../../dist/src/model/backends/onnx-node/runtime.js";
import { itemsOf, runsOf, sentenceBounds } from "../../dist/src/model/common/items.js";
import { openModel } from "../../dist/src/model/model.js";
import { encoderFiles } from "../../dist/src/model/store/encoders.js";
import { readModel } from "../../dist/src/model/store/folder.js";
import { cli } from "../support/cli.js";
import { setEnvironment } from "../support/environment.js";
import { root, scratchFolder } from "../support/shell.js";
import { distance } from "../support/tensors.js";
import { randomCorpus, randomTexts, writeTinyPlan } from "../support/twin.js";

const work = scratchFolder(t);
setEnvironment(t, { UDCOREF_HOME: join(work, "cache"), CUDA_VISIBLE_DEVICES: "" });
const run = (program, script, ...args) =>
  execFileSync(program, [join(root, script), ...args], { cwd: work, encoding: "utf8", stdio: "pipe" });
const python = (...args) => run(process.env.UDCOREF_TEST_PYTHON ?? "python3", ...args);

// The twin cuts windows in its own way, and links all of a chunk at once. So each passage is one window, and every
// earlier mention stays a candidate.
const SETTINGS = { chunk: 80, left: 0, right: 0, recent: 1000, bonus: 0.8 };
const files = {
  "en_gum-train.conllu": randomCorpus(Array(30).fill(6), false),
  "es_ancora-train.conllu": randomCorpus(Array(50).fill(6), true),
  "en_gum-dev.conllu": randomCorpus([50, 1, 5], false),
  "es_ancora-dev.conllu": randomCorpus([4, 30, 1], true),
  "en.random.jsonl": randomTexts(12),
};
const devDocuments = () =>
  ["en_gum", "es_ancora"].flatMap((corpus) =>
    parseConllu(files[`${corpus}-dev.conllu`]).map((document) => Object.assign(document, { corpus })),
  );
const passages = devDocuments().map((document) =>
  runsOf(sentenceBounds(itemsOf(document, false), SETTINGS.chunk), SETTINGS.chunk),
);

for (const [name, text] of Object.entries(files)) writeFileSync(join(work, name), text);
writeFileSync(join(work, "passages.json"), JSON.stringify(passages));
await writeTinyPlan(work, SETTINGS);
run(process.execPath, "teaching/prepare.js", "data", ...Object.keys(files));
python("teaching/start.py", work);
const log = python("teaching/teach.py", work, "large", "lite", "base");
python("test/support/twin_oracle.py", work, "lite", "base");
const answersOf = (name) => JSON.parse(readFileSync(join(work, `${name}-answers.json`), "utf8"));

/** What udcoref finds in each dev document. It takes the paths of each mode, but never rounds to int8. */
async function drafts(name, options) {
  const stored = await readModel(join(work, "out", name));
  const onnx = await openOnnxRuntime({ device: "cpu", threads: 1 }, silent);
  const runtime = { ...onnx, compile: (graph, weights, how) => onnx.compile(graph, weights, { ...how, int8: false }) };
  const found = new Map();
  function revise(draft) {
    found.set(draft.text.document, draft);
    return draft.spans;
  }
  const member = { ...stored, files: encoderFiles(silent, stored.folder) };
  const model = await openModel([member], runtime, { ...options, corpus: "auto", rules: { revise } }, silent);
  const documents = devDocuments();
  if (options.mentions === "predict")
    for (const sentence of documents.flatMap(({ sentences }) => sentences)) sentence.removeEmptyNodes();
  await model.predict(documents);
  await model.dispose();
  return documents.map((document) => found.get(document));
}

/** The largest error in the log-probability of a span's reported antecedents, or in the choice of those. */
function linkError(span, expected) {
  const antecedents = [...span.antecedents];
  const best = expected.toSorted((a, b) => b - a);
  const errors = antecedents.flatMap(({ index, probability }, rank) =>
    [expected[index], best[rank]].map((truth) => Math.abs(Math.log(probability / truth))),
  );
  return antecedents.length > 0 ? Math.max(...errors) : Infinity;
}

t.test("the teacher labels the texts, and the input has every pair feature and several passages", async (t) => {
  t.match(log, "en.random-text: labelled by large");
  t.ok(passages.filter(({ length }) => length > 2).length > 1);
  for (const mentions of ["given", "predict"]) {
    const answers = answersOf("lite").map((answer) => answer[mentions]);
    const unseen = answers[0].features.flatMap((_, i) => (answers.some(({ features }) => features[i]) ? [] : [i]));
    t.same(unseen, []);
    const spans = answers.flatMap(({ spans }) => spans);
    t.ok(
      spans.some(([, , , zero]) => zero?.[0] === 1),
      "a word has two zeros",
    );
    t.ok(
      spans.some(([start, , head]) => head - start >= 12),
      "a long span's head is among its last words",
    );
  }
});

const CASES = ["lite", "base"].flatMap((name) =>
  ["given", "predict"].flatMap((mentions) =>
    ["exact", "fast"].flatMap((mode) => [undefined, 4000].map((budget) => [name, { mentions, mode, budget }])),
  ),
);
for (const [name, options] of CASES) {
  t.test(`udcoref agrees with the twin on a random ${name}, under ${JSON.stringify(options)}`, async (t) => {
    const answers = answersOf(name);
    for (const [i, { spans, text }] of (await drafts(name, options)).entries()) {
      const expected = answers[i][options.mentions];
      t.strictSame(
        text.items.map(({ wordClass }) => wordClass),
        answers[i].classes,
      );
      t.strictSame(
        spans.map(({ start, end, head, zero }) => [start, end, head, zero ? [zero.slot, zero.relation] : null]),
        expected.spans,
      );
      const links = Math.max(...spans.map((span, m) => linkError(span, expected.antecedents[m])));
      const types = Math.max(...spans.map((span, m) => distance(span.types, expected.types[m])));
      t.ok(links < 1e-3, `links differ by ${links}`);
      t.ok(types < 1e-4, `types differ by ${types}`);
      // Only udcoref keeps crossing mentions apart, and only `exact` sums over all antecedents.
      if (options.mentions === "given" && options.mode === "exact")
        t.strictSame(
          spans.map(({ entity }) => spans.findIndex((span) => span.entity === entity)),
          expected.entities,
        );
    }
  });
}

t.test("a model that is stored in int8 is smaller, and runs wherever it lies", async (t) => {
  const [exported, model] = [join(work, "out/lite"), join(work, "stored")];
  run(process.execPath, "teaching/store.js", exported, model);
  const size = (folder) => statSync(join(folder, "model.safetensors")).size;
  t.ok(size(model) < 0.6 * size(exported));
  rmSync(exported, { recursive: true });
  t.same(Object.keys((await readModel(model)).manifest.files), ["config.json", "tokenizer.json"]);
  const input = files["en_gum-dev.conllu"].replace(/Entity=\S+/g, "_");
  const { stdout } = await cli(["-s", "CorefPredict", `model=${model}`], { input });
  t.match(stdout, /Entity=\(/);
});
