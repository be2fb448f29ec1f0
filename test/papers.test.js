import { readdirSync } from "node:fs";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";
import { PAPER } from "../dist/src/model/corpipe/config.js";
import { ADDED_TABLE } from "../dist/src/model/encoders/pretrained/index.js";
import { encoderName, renamed } from "../dist/src/model/encoders/pretrained/weight-names.js";
import { PAPER as RANKING } from "../dist/src/model/entity-ranking/config.js";
import { openSafetensors } from "../dist/src/model/store/tensor-file.js";
import { cli } from "./support/cli.js";
import { tinyEncoder } from "./support/encoders.js";
import { setEnvironment } from "./support/environment.js";
import { stories, words } from "./support/stories.js";
import { distance } from "./support/tensors.js";
import { succeed, trained } from "./support/training.js";
import { zip } from "./support/zip.js";

const CORPORA = { en_tales: stories(2, { scenes: 1 }), hu_mesek: stories(1, { scenes: 1, zeros: true }) };
const members = Object.entries(CORPORA).flatMap(([corpus, text]) =>
  ["train", "dev"].map((split) => [
    `CorefUD-1.1-public/data/CorefUD_${corpus}/${corpus}-corefud-${split}.conllu`,
    text,
  ]),
);
const root = t.testdir({ "corefud.zip": zip(Object.fromEntries(members)) });
// TensorFlow is found first, in the real cache. The tiny encoders' graphs and vectors then stay out of it.
await loadTensorFlow({ ...silent, threads: 1 });
setEnvironment(t, { UDCOREF_HOME: `${root}/home` });
const [mt5, xlmr] = [await tinyEncoder(root, "mt5"), await tinyEncoder(root, "xlm-roberta")];
const FROZEN = { "CorefTrain.tune": "frozen" };
let runs = 0;

async function run(scenario, values) {
  const output = `${root}/${++runs}`;
  const all = { data: `${root}/corefud.zip`, output, epochs: 1, steps: 2, segment: 32, ...values };
  const { stderr } = await succeed(["run", scenario, ...words(all)]);
  return { output, stderr, ...trained(output) };
}
const corPipe = (values) => run("corpipe-2023", { encoder: mt5, batch: 2, ...values });
const ranking = (values) => run("entity-ranking-2023", { encoder: xlmr, "CorefTrain.scorer_hidden": 4, ...values });

/** The output on ONNX Runtime, after checking that TensorFlow.js gives the same. */
async function predict(t, options) {
  const on = (runtime) =>
    succeed(["-s", "CorefPredict", ...words({ corpus: "hu_mesek", runtime, ...options })], { input: CORPORA.hu_mesek });
  const { stdout } = await on("onnx");
  t.equal((await on("tensorflow")).stdout, stdout, "both runtimes agree");
  return parseConllu(stdout)[0];
}

/** The encoder's tensors that are new, or differ from those in its own folder. */
function tunedIn({ weights }, encoder = xlmr) {
  const original = renamed(openSafetensors(`${encoder}/model.safetensors`), encoderName);
  const isSame = (name) => original.shape(name) && !distance(original.read(name).data, weights.read(name).data);
  return weights.names().filter((name) => name.startsWith("encoder.") && name !== ADDED_TABLE && !isSame(name));
}

t.test("CorPipe's scenario trains the paper's model from the zip, and keeps the best for each corpus", async (t) => {
  const { output, manifest, log } = await corPipe({ epochs: 2 });
  const ours = ["left", "body", "chunk", "tags", "withoutSingletons"];
  const design = (network) => Object.entries(network).filter(([name]) => !ours.includes(name));
  t.same(design(manifest.network), design({ ...PAPER, segment: 32, depth: 11 }));
  t.same(manifest.encoder.addedTokens, ["[TOKEN_EMPTY]", "[TOKEN_CLS]", "[CORPUS_en_tales]", "[CORPUS_hu_mesek]"]);
  t.same(
    log.map(({ steps, loss }) => [steps, ...Object.keys(loss)]),
    [
      [2, "tags", "links"],
      [4, "tags", "links"],
    ],
  );
  t.same(readdirSync(`${output}/best`), Object.keys(CORPORA));
  const { mentions } = await predict(t, { model: [output, `${output}/best/hu_mesek`], segment: 2560, bonus: 9 });
  t.ok(mentions.length, "an ensemble predicts with a longer window");
});

t.test("CorPipe's ablations run: a CRF, greedy decoding, Adam on XLM-R, and a language left out", async (t) => {
  const crf = await corPipe({ decoding: "crf-constrained", corpora: "hu_*" });
  t.same(crf.manifest.corpora, ["hu_mesek"]);
  t.ok(crf.weights.read("crf.transitions").data.some(Boolean), "the transitions are learned");
  await predict(t, { model: crf.output });

  const left = { exclude: "hu", corpus_ids: "none", decoding: "greedy", depth_tags: 1, mix: "uniform" };
  const { manifest } = await corPipe({ encoder: xlmr, optimizer: "adam", ...left });
  t.same([manifest.corpora, Object.keys(manifest.scores)], [["en_tales"], ["en_tales", "hu_mesek"]]);
});

t.test("tune= decides what changes in the encoder, and from= goes on with it", async (t) => {
  const tune = (kind, more) =>
    corPipe({ encoder: xlmr, optimizer: "adam", corpora: "en_*", "CorefTrain.tune": kind, ...more });
  const top = tunedIn(await tune("top", { "CorefTrain.tune_layers": 1 }));
  t.ok(top.length === 16 && top.every((name) => name.startsWith("encoder.layer.1.")), "the top layer alone");
  t.same(tunedIn(await tune("frozen", FROZEN)), []);
  const lora = await tune("lora");
  t.ok(tunedIn(lora).length === 24 && tunedIn(lora).every((name) => /\.lora_[ab]$/.test(name)), "the adapters alone");

  const next = await tune("all", { corpora: "hu_*", "CorefTrain.from": lora.output, "CorefTrain.keep": "last" });
  t.same(next.manifest.corpora, ["en_tales", "hu_mesek"]);
  t.ok(tunedIn(next).includes("encoder.embeddings.word_embeddings.weight"));
  const change = distance(...[lora, next].map(({ weights }) => weights.read("query.hidden.weight").data));
  t.ok(change > 0 && change < 0.01, "the heads start from the earlier ones");
  await predict(t, { model: next.output, bonus: 9 });
});

t.test("zeros=joint learns to predict zeros, and its dev score counts them", async (t) => {
  const fast = { optimizer: "adam", learning_rate: 0.01, steps: 50, smoothing: 0, "CorefTrain.hidden": 96, ...FROZEN };
  const { output, manifest } = await corPipe({ corpora: "hu_*", "CorefTrain.zeros": "joint", ...fast });
  const { sentences } = await predict(t, { model: output });
  t.same(
    sentences[1].nodes.filter(({ isEmpty }) => isEmpty).map(({ deps }) => deps),
    ["1:nsubj"],
  );
  t.equal(manifest.scores.hu_mesek, 100);
});

t.test("entity ranking's scenario trains two phases from the zip, and each stops early", async (t) => {
  const still = { "CorefTrain.learning_rate": 0, "CorefTrain.encoder_learning_rate": 0 };
  const { log, stderr } = await ranking({ epochs: 9, steps: 1, patience: 1, ...still });
  t.same(
    log.map(({ epoch }) => epoch),
    [1, 2, 3, 4],
  );
  t.match(stderr, /Epoch 2.*\nThe second phase .* mix=maximum.*\nEpoch 3/);

  const { output, manifest, weights } = await ranking({ encoder: mt5 });
  t.same(manifest.encoder.addedTokens, ["<speaker>", "</speaker>"]);
  const found = { languages: ["en", "hu"], withoutSingletons: Object.keys(CORPORA) };
  t.same(manifest.network, { ...RANKING, segment: 32, hidden: 4, ...found });
  t.ok(tunedIn({ weights }, mt5).length);
  t.ok((await predict(t, { model: output, bonus: 9 })).mentions.length);
});

t.test("entity ranking runs in one phase on a frozen encoder, and goes on with a new language", async (t) => {
  const frozen = { second_mix: "", segment: 16, crop: 1, ...FROZEN };
  const first = await ranking({ ...frozen, corpora: "en_*", "CorefTrain.width": 4, "CorefTrain.span_ratio": 9 });
  t.same([first.log.length, tunedIn(first)], [1, []]);
  const { weights } = await ranking({ ...frozen, "CorefTrain.from": first.output, "CorefTrain.keep": "last" });
  t.same(
    [first.weights, weights].map((own) => own.shape("language.embedding")[0]),
    [2, 3],
  );
});

t.test("a chunk longer than the encoder can read is refused", async (t) => {
  const values = { data: `${root}/corefud.zip`, output: `${root}/none`, encoder: xlmr, segment: 1024 };
  t.match(await cli(["run", "entity-ranking-2023", ...words(values)]), {
    status: 2,
    stderr: /segment=1024 .* at most 512/,
  });
});
