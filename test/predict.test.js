import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import t from "tap";
import { silent } from "../dist/src/core/reporter.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../dist/src/formats/conllu/writer.js";
import { loadModel } from "../dist/src/model/store/load.js";
import { tokenized } from "./support/annotate.js";
import { cli } from "./support/cli.js";
import { clustersOf, conllu, sampleCorpus } from "./support/corpora.js";
import { stories } from "./support/stories.js";

const STORY =
  "Mary visited her brother in the city. She had not seen him for years. He looked tired, and she took his bag.";
const HUNGARIAN =
  "A miniszter tegnap vett egy új autót. Azt mondta, hogy nagyon szereti. A miniszter ma reggel elment a munkahelyére, és találkozott a barátjával.";
const OLD = fileURLToPath(new URL("fixtures/format-1", import.meta.url));

async function predict(document, options = {}, models = ["lite"]) {
  const model = await loadModel(models, options, { ...silent, threads: 1 });
  await model.predict([document]);
  await model.dispose();
  return document;
}
const chains = ({ entities }) =>
  entities.map(({ mentions }) => mentions.map(({ nodes }) => nodes.map(({ form }) => form).join(" ")));
const withoutCoreference = (text) =>
  text.replace(/^# global.Entity.*\n/gm, "").replace(/\t[^\t\n]*$/gm, (misc) =>
    misc
      .slice(1)
      .split("|")
      .filter((item) => !/^(_$|Entity=|Bridge=|SplitAnte=)/.test(item))
      .sort(),
  );

t.test("lite resolves a plain story", async (t) => {
  const found = chains(await predict(tokenized(STORY)));
  t.same(
    found.find((chain) => chain[0] === "Mary"),
    ["Mary", "her", "She", "she"],
  );
  t.same(found.find((chain) => chain[0].startsWith("her brother")).slice(1), ["him", "He", "his"]);
});

t.test("both runtimes give the same entities, and probabilities within 1e-4", async (t) => {
  for (const [text, corpus] of [
    [STORY, "en_gum"],
    [HUNGARIAN, "hu_korkor"],
  ]) {
    const onnx = await predict(tokenized(text), { corpus, mode: "exact" });
    const tensorflow = await predict(tokenized(text), { corpus, mode: "exact", runtime: "tensorflow" });
    t.same(clustersOf(onnx), clustersOf(tensorflow));
    t.ok(onnx.mentions.length > 1);
    t.ok(
      onnx.mentions.every(({ probability }, i) => Math.abs(probability - tensorflow.mentions[i].probability) < 1e-4),
    );
  }
});

t.test("prediction changes nothing but coreference, and its output is valid", async (t) => {
  const input = sampleCorpus(30);
  const { stdout, status } = await cli("-qs CorefPredict bonus=4", { input });
  t.equal(status, 0);
  t.equal(withoutCoreference(stdout), withoutCoreference(input));
  t.ok(parseConllu(stdout).some(({ entities }) => entities.length > 0));
  t.match(await cli("-q Validate", { input: stdout }), { status: 0 });
});

t.test("the input's coreference has no effect on the prediction", async (t) => {
  const [gold, bare] = [stories(1), stories(1).replace(/Entity=\S+$/gm, "_")].map((text) => parseConllu(text)[0]);
  t.same(clustersOf(await predict(gold)), clustersOf(await predict(bare)));
});

t.test("a threshold leaves only surer links, and singletons can be dropped", async (t) => {
  const links = ({ mentions, entities }) => mentions.length - entities.length;
  const all = await predict(tokenized(STORY));
  const linked = all.entities.flatMap(({ mentions }) => mentions.slice(1).map(({ probability }) => probability));
  const threshold = (Math.min(...linked) + Math.max(...linked)) / 2;
  const sure = await predict(tokenized(STORY), { threshold });
  t.ok(links(sure) < links(all));
  t.ok(sure.entities.every(({ mentions }) => mentions.slice(1).every(({ probability }) => probability >= threshold)));
  t.ok(chains(all).some((chain) => chain.length === 1));
  t.same(
    chains(await predict(tokenized(STORY), { singletons: false })),
    chains(all).filter((chain) => chain.length > 1),
  );
});

t.test("given mentions are linked as they are, gaps and zeros included", async (t) => {
  const spans = ({ mentions }) =>
    mentions.map(({ sentence, nodes, head }) => `${sentence.index} ${nodes.map(({ id }) => id)} ${head.id}`);
  for (const document of parseConllu(sampleCorpus(10, { overlaps: false }))) {
    const before = new Set(spans(document));
    const after = spans(await predict(document, { mentions: "given" }));
    t.ok(after.every((span) => before.has(span)));
    t.same(
      new Set(after.map((span) => span.replace(/ \S+$/, ""))),
      new Set([...before].map((span) => span.replace(/ \S+$/, ""))),
    );
  }
});

t.test("zeros are added only in a style that has them, and only where the input has none", async (t) => {
  const empty = ({ sentences }) => sentences.flatMap(({ nodes }) => nodes.filter((node) => node.isEmpty));
  const hungarian = await predict(tokenized(HUNGARIAN), { corpus: "HU_KorKor", singletons: true });
  t.ok(empty(hungarian).length > 0);
  t.ok(empty(hungarian).every((node) => node.dependencies[0].parent === `${node.ord}`));
  t.same(empty(await predict(tokenized(HUNGARIAN), { corpus: "en_gum" })), []);
  t.same(empty(await predict(tokenized(HUNGARIAN), { zeros: "given" })), []);
  const again = await predict(parseConllu(formatConllu([hungarian]))[0], { corpus: "hu_korkor" });
  t.equal(empty(again).length, empty(hungarian).length);
});

t.test("the extra bonus finds more mentions in a style without singletons alone, and bonus= replaces it", async (t) => {
  const stored = JSON.parse(readFileSync(join(OLD, "model.json"), "utf8"));
  const [corpus] = stored.corpora;
  const folder = join(t.testdir(), "model");
  cpSync(OLD, folder, { recursive: true });
  async function count(network, options) {
    writeFileSync(
      join(folder, "model.json"),
      JSON.stringify({ ...stored, network: { ...stored.network, ...network } }),
    );
    const document = await predict(parseConllu(stories(1))[0], { corpus, singletons: true, ...options }, [folder]);
    return document.mentions.length;
  }
  const [plain, eager] = [await count({}), { extraBonus: 20, withoutSingletons: [corpus] }];
  t.ok((await count(eager)) > plain);
  t.equal(await count({ ...eager, withoutSingletons: [] }), plain);
  await count({ extraBonus: 1 });
  await t.resolves(predict(tokenized(STORY), {}, [folder, OLD]), "it does not keep models out of an ensemble");
  t.equal(await count(eager, { bonus: stored.network.bonus }), plain);
});

t.test("without singletons, the mentions that the tagger doubts are the ones left unlinked", async (t) => {
  const stored = JSON.parse(readFileSync(join(OLD, "model.json"), "utf8"));
  const [corpus] = stored.corpora;
  const folder = join(t.testdir(), "model");
  cpSync(OLD, folder, { recursive: true });
  const gold = new Set(chains(parseConllu(stories(1))[0]).flat());
  async function linked(network) {
    // The bonus makes the tagger mark words that it takes for no mention.
    const changed = { ...stored.network, bonuses: { [corpus]: 8 }, ...network };
    writeFileSync(join(folder, "model.json"), JSON.stringify({ ...stored, network: changed }));
    const found = chains(await predict(parseConllu(stories(1))[0], { corpus, singletons: false }, [folder])).flat();
    const right = found.filter((text) => gold.has(text)).length;
    return { right, wrong: found.length - right };
  }
  const plain = await linked({ withoutSingletons: [corpus] });
  const weighed = await linked({ withoutSingletons: [corpus], certaintyPower: 2 });
  t.ok(weighed.wrong < plain.wrong / 2, `${plain.wrong} wrong mentions become ${weighed.wrong}`);
  t.ok(weighed.right > plain.right / 2, `${plain.right} right ones become ${weighed.right}`);
  t.same(await linked({ withoutSingletons: [], certaintyPower: 2 }), plain, "a style with singletons is left alone");
});

t.test("a sentence longer than any window loses no word", async (t) => {
  const document = parseConllu(conllu(Array(300).fill("Mary saw her dog and").join(" ")))[0];
  const { mentions } = await predict(document);
  t.equal(document.wordCount, 1500);
  t.ok(mentions.at(-1).last.ord > 1490);
});

t.test("a name is linked across a long text, through the memory only", async (t) => {
  const filler = Array.from({ length: 250 }, (_, i) => `A clerk counted ${i + 2} boxes in room ${i + 500}.`).join(" ");
  const text = `Captain Ferreira came in. He sat down, and he sighed. ${filler} Captain Ferreira left.`;
  const named = async (options) =>
    chains(await predict(tokenized(text), options)).filter((chain) => chain.includes("Captain Ferreira")).length;
  t.equal(await named({}), 1);
  t.equal(await named({ memory: 0 }), 2);
});

t.test("a missing or damaged model gives one clear message", async (t) => {
  const edit = (name, change) => (folder) =>
    writeFileSync(join(folder, name), change(readFileSync(join(folder, name))));
  const json = (change) => edit("model.json", (bytes) => JSON.stringify(change(JSON.parse(bytes))));
  const faults = [
    [(folder) => rmSync(folder, { recursive: true }), /no model/],
    [(folder) => rmSync(join(folder, "model.safetensors")), /weights are missing/],
    [edit("model.safetensors", (bytes) => bytes.subarray(0, -10)), /cut short/],
    [edit("model.safetensors", (bytes) => bytes.fill(1, bytes.length - 4)), /not those that model.json describes/],
    [edit("model.json", (bytes) => bytes.subarray(0, 50)), /model.json: this model is damaged/],
    [json((model) => ({ ...model, encoder: {} })), /model.json: this model is damaged/],
    [json((model) => ({ ...model, network: { ...model.network, tags: undefined } })), /damaged: .*tags/],
    [json((model) => ({ ...model, format: 99 })), /format 99.*Upgrade/],
  ];
  const folder = join(t.testdir(), "model");
  for (const [spoil, message] of faults) {
    cpSync(OLD, folder, { recursive: true });
    spoil(folder);
    const { status, stdout, stderr } = await cli(["-s", "CorefPredict", `model=${folder}`], { input: stories(1) });
    t.match(
      { status, stdout, lines: stderr.trim().split("\n") },
      { status: 1, stdout: /^$/, lines: { length: 1, 0: message } },
    );
  }
});

t.test("an option that the model cannot honour is a wrong call", async (t) => {
  t.match(await cli("CorefPredict corpus=en_gun"), { status: 2, stderr: /not trained on a corpus "en_gun".*en_gum/ });
  t.match(await cli("CorefPredict segment=2560"), { status: 2, stderr: /sentence window/ });
});
