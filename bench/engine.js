// The engine's speed, whole process, beside its baselines. `models=lite,base` picks the models.
//   --peer corpipe="python bench/support/corpipe_method.py"   gets a CoNLL-U file, and may end on {"seconds": 900}
//   --peer release="node OLD/dist/src/cli/main.js"            a build of 36ae35c, which runs the weights in ../shared
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { overlap } from "../dist/src/pipeline/running/overlap.js";
import { watchedModel } from "../test/support/engine.js";
import { countWords, oneDocument, scratch, shared, unpacked } from "./support/data.js";
import { measure, ours, peer, settings } from "./support/measure.js";
import { figure, table } from "./support/table.js";

const { models = "lite,base,large", device = "cpu" } = settings;
const devText = unpacked("corpora/en_gum-dev.conllu.gz");
const [dev, short] = [scratch("dev.conllu", devText), scratch("short.conllu", oneDocument(devText, 100))];
const words = countWords(devText);

/** 36ae35c needs an absolute path for an encoder that lives in the model's folder. */
function forRelease(model) {
  const manifest = JSON.parse(readFileSync(shared(`models/${model}/model.json`), "utf8"));
  if (manifest.encoder.id !== ".") return shared(`models/${model}`);
  const folder = scratch(model);
  cpSync(shared(`models/${model}`), folder, { recursive: true, filter: (path) => !path.endsWith("model.json") });
  writeFileSync(`${folder}/model.json`, JSON.stringify({ ...manifest, encoder: { ...manifest.encoder, id: folder } }));
  return folder;
}

/** A first, short run fills the caches. */
async function timed(command, file, runs) {
  if (!command) return undefined;
  await measure(command, { input: [short], runs: 1 });
  return measure(command, { input: [file], runs });
}

async function timeMethod() {
  const command = peer("corpipe", dev);
  const result = command && (await measure(command, { runs: 1, capture: true }));
  return result && { ...result, ...JSON.parse(/\{.*\}\s*$/.exec(result.stdout)?.[0] ?? "{}") };
}

const method = await timeMethod();
const row = table("work", "time", "words a second", "largest process", "36ae35c", "gain", "against CorPipe's method");
const times = (slow, fast) => slow && `${figure(slow.seconds / fast.seconds)}x`;
if (method)
  row("CorPipe's method", figure(method.seconds, "s"), figure(words / method.seconds), figure(method.megabytes, "MB"));

for (const model of models.split(",")) {
  const command = ours("-s", "CorefPredict", `model=${model}`, `device=${device}`);
  const old = peer("release", "-s", "CorefPredict", `model=${forRelease(model)}`, `device=${device}`);
  for (const [name, file] of Object.entries({ "100 words": short, "`en_gum` dev": dev })) {
    const runs = file === dev && model !== "lite" ? 1 : undefined;
    const [now, before] = [await timed(command, file, runs), await timed(old, file, runs)];
    const [rate, ratio] = file === dev ? [figure(words / now.seconds), times(method, now)] : [];
    row(
      `\`${model}\`, ${name}`,
      figure(now.seconds, "s"),
      rate,
      figure(now.megabytes, "MB"),
      figure(before?.seconds, "s"),
      times(before, now),
      ratio,
    );
  }
}

if (models.includes("lite")) {
  const one = await timed(ours("--threads", "1", "-s", "CorefPredict"), dev);
  const two = await timed(ours("--jobs", "2", "-s", "CorefPredict"), dev);
  row("`lite`, one thread", figure(one.seconds, "s"), figure(words / one.seconds), figure(one.megabytes, "MB"));
  row(
    "`lite`, `--jobs 2`",
    figure(two.seconds, "s"),
    figure(words / two.seconds),
    figure(two.megabytes, "MB"),
    "",
    times(one, two),
  );

  const documents = parseConllu(unpacked("corpora/en_gum-train.conllu.gz"));
  let taken = 0;
  const sample = [];
  while (taken < 100_000) taken += documents[sample.push(documents[sample.length]) - 1].wordCount;
  const model = await watchedModel("lite", { device, threads: 2, budget: 32768 });
  for await (const _ of overlap(sample, (document) => model.predict([document]).then(() => []), model.capacity));
  await model.dispose();
  const perWord = (way) => figure(model.calls.reduce((sum, call) => sum + call[way], 0) / taken);
  console.log(
    `\n${figure(taken)} words of \`en_gum\` train with budget=32768 take ${model.calls.length} calls into the runtime.`,
  );
  console.log(
    `Each word sends ${perWord("up")} bytes to the device, besides its embeddings, and gets ${perWord("down")} back.`,
  );
}
