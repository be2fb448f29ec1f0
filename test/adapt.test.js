import { readFileSync } from "node:fs";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";
import { Shelf } from "../dist/src/training/shelf.js";
import { setEnvironment } from "./support/environment.js";
import { stories, TINY, words } from "./support/stories.js";
import { succeed, trained, trainOn } from "./support/training.js";
import { zip } from "./support/zip.js";

const CORPORA = {
  "English-GUM/en_gum": stories(2, { scenes: 1 }),
  "Turkish-ITCC/tr_itcc": stories(2, { scenes: 1, zeros: true }),
  "Latin-CorefLat/la_coreflat": stories(3, { scenes: 1 }),
};
const members = Object.entries(CORPORA).flatMap(([corpus, text]) => {
  const stem = `CorefUD-1.4-public/data/CorefUD_${corpus}-corefud`;
  return [
    [`${stem}-train.conllu`, text],
    [`${stem}-dev.conllu`, text],
    [`${stem}-test.conllu`, "Reading this file would end the run."],
    [`${stem}.README.md`, "So would this one."],
  ];
});
const root = t.testdir({ "corefud.zip": zip(Object.fromEntries(members)) });
// TensorFlow is found first, in the real cache.
await loadTensorFlow({ ...silent, threads: 1 });
setEnvironment(t, { UDCOREF_HOME: `${root}/home` });

t.test("one command adapts a model to the official zip, and prints its dev scores", async (t) => {
  const [from, output] = [`${root}/start`, `${root}/adapted`];
  const documents = parseConllu(stories(2)).map((document) => Object.assign(document, { corpus: "en_gum" }));
  await trainOn(documents, { ...TINY, epochs: 1, output: from });
  const values = { data: `${root}/corefud.zip`, from, output, epochs: 1, "CorefTrain.keep": "last" };
  const { stdout } = await succeed(["run", "adapt", ...words({ ...values, "CorefTrain.batch_words": 0 })]);

  const { manifest, log } = trained(output);
  t.same(manifest.corpora, ["en_gum", "la_coreflat", "tr_itcc"]);
  t.equal(manifest.defaultStyle, undefined, "each text's language chooses its style");
  const saved = { dev: manifest.scores, mean: Object.values(manifest.scores).reduce((a, b) => a + b) / 3 };
  const figures = (score) => [...log, saved].map((epoch) => score(epoch).toFixed(2));
  t.same(
    stdout
      .trim()
      .split("\n")
      .map((line) => line.split(/ {2,}/)),
    [
      ["dev set", "match", "start", "epoch 1", "as saved"],
      ...manifest.corpora.map((corpus) => [corpus, "head", ...figures(({ dev }) => dev[corpus])]),
      ["macro average", ...figures(({ mean }) => mean)],
    ],
  );
});

t.test("documents that wait on disk train the same model as those in memory", async (t) => {
  const models = [];
  for (const room of [Infinity, 0]) {
    const [shelf, output] = [new Shelf(room), `${root}/room-${room}`];
    for (const document of parseConllu(stories(6, { zeros: true }))) shelf.add(document);
    t.equal(shelf.documents.filter((document) => document.sentences).length, room ? 6 : 0);
    await trainOn(shelf.documents, { ...TINY, epochs: 2, holdout: 0.2, output });
    shelf.close();
    models.push(readFileSync(`${output}/model.json`, "utf8"));
  }
  t.equal(models[1], models[0], "the same digest of the weights, and the same scores");
});
