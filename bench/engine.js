// The models' speed on `en_gum` dev, whole process, beside CorPipe's method and the limit of the runtime.
// `models=lite,base` picks the models, and `documents=4` takes only the first documents.
//   --peer corpipe="python bench/support/corpipe_method.py"   gets a CoNLL-U file, and may end on {"seconds": 900}
import { availableParallelism } from "node:os";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { countWords, oneDocument, scratch, unpacked } from "./support/data.js";
import { limitOf } from "./support/limit.js";
import { measure, ours, peer, settings } from "./support/measure.js";
import { figure, table } from "./support/table.js";

const { models = "lite,base,large", documents } = settings;
const text = unpacked("corpora/en_gum-dev.conllu.gz")
  .split(/^(?=# newdoc)/m, documents)
  .join("");
const [dev, short] = [scratch("dev.conllu", text), scratch("short.conllu", oneDocument(text, 100))];
const words = countWords(text);

async function timeMethod() {
  const command = peer("corpipe", dev);
  const result = command && (await measure(command, { runs: 1, capture: true }));
  return result && { ...result, ...JSON.parse(/\{.*\}\s*$/.exec(result.stdout)?.[0] ?? "{}") };
}

const method = await timeMethod();
const row = table(
  ...["model", "time", "words a second", "largest process", "against CorPipe's method"],
  ...["limit", "limit's share of the time", "attention's share of the limit"],
);
if (method)
  row("CorPipe's method", figure(method.seconds, "s"), figure(words / method.seconds), figure(method.megabytes, "MB"));

for (const model of models.split(",")) {
  const command = ours("-s", "CorefPredict", `model=${model}`, "device=cpu");
  // A short run fills the caches.
  await measure(command, { input: [short], runs: 1 });
  const { seconds, megabytes } = await measure(command, { input: [dev], runs: model === "lite" ? undefined : 1 });
  const { linear, attention } = await limitOf(model, parseConllu(text));
  const limit = (linear + attention) / availableParallelism();
  row(
    `\`${model}\``,
    figure(seconds, "s"),
    figure(words / seconds),
    figure(megabytes, "MB"),
    method && figure(method.seconds / seconds, "times"),
    figure(limit, "s"),
    `${Math.round((100 * limit) / seconds)}%`,
    `${Math.round((100 * attention) / (linear + attention))}%`,
  );
}
