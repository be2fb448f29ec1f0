import t from "tap";
import { CorefTrain } from "../dist/blocks/CorefTrain.js";
import { Random } from "../dist/src/core/random.js";
import { silent } from "../dist/src/core/reporter.js";
import { parseConllu } from "../dist/src/formats/conllu/parser.js";
import { Gradients } from "../dist/src/model/backends/tfjs/gradients.js";
import { loadTensorFlow } from "../dist/src/model/backends/tfjs/load.js";
import { Parameters } from "../dist/src/model/backends/tfjs/parameters.js";
import { sessionOn } from "../dist/src/model/backends/tfjs/runtime.js";
import { cross } from "../dist/src/model/common/spans.js";
import { readChunks, SPEAKER_TOKENS } from "../dist/src/model/entity-ranking/chunks.js";
import { openEncoder } from "../dist/src/model/store/encoders.js";
import { writeModel } from "../dist/src/model/store/folder.js";
import { loadModel } from "../dist/src/model/store/load.js";
import { resolveOptions } from "../dist/src/pipeline/blocks/parameters.js";
import { prepare } from "../dist/src/training/entity-ranking/dataset.js";
import { settle } from "../dist/src/training/settings.js";
import { tinyEncoder } from "./support/encoders.js";
import { literalRanking } from "./support/literal-ranking.js";
import { stories } from "./support/stories.js";
import { distance } from "./support/tensors.js";

const caller = { ...silent, threads: 1 };
const { tf } = await loadTensorFlow(caller);
const root = t.testdir();
const encoder = await openEncoder({ kind: "hashed", rows: 64, width: 1 }, silent);
const SMALL = {
  width: 0,
  blocks: 0,
  segment: 32,
  span_length: 4,
  scorer_hidden: 6,
  crop: 9,
  corpus_dropout: 0,
  smoothing: 0,
};

/** A random network, and its loss on one story. Every gold mention is kept, whatever the weights. */
function setUp(text, design) {
  const settings = settle(resolveOptions(CorefTrain, { output: root, ...SMALL, span_ratio: 4, ...design }), false);
  const parameters = new Parameters(tf, encoder.weights, { seed: 3, trainable: () => true });
  parameters.table("hashed.table", [64, 1], { deviation: 2 });
  const setup = {
    tf,
    settings,
    encoder,
    corpora: ["en_tales"],
    documents: new Map([["en_tales", parseConllu(text)]]),
  };
  async function measure() {
    const { network, datasets } = await prepare({ ...setup, random: new Random(1) });
    const { windows, loss } = datasets.get("en_tales").next();
    const gradients = new Gradients(parameters);
    const [terms] = gradients.add((run) => [loss(run, run(encoder.graph, encoder.feeds(windows)).states)]);
    return { network, gradients, terms };
  }
  return { parameters, measure };
}

function spansIn(document) {
  const nodes = document.sentences.flatMap(({ nodes }) => nodes);
  const spans = document.mentions.map(({ first, last, entity, probability }) => ({
    start: nodes.indexOf(first),
    end: nodes.indexOf(last),
    entity,
    probability,
  }));
  spans.sort((a, b) => a.start - b.start || a.end - b.end);
  const entities = [...new Set(spans.map(({ entity }) => entity))];
  return spans.map((span) => ({ ...span, entity: entities.indexOf(span.entity) }));
}

const text = stories(1, { scenes: 6, zeros: true });
const [story] = parseConllu(text);
const { parameters, measure } = setUp(text);
const { network, terms } = await measure();
const manifest = { format: 1, architecture: "entity-ranking", encoder: encoder.spec, corpora: ["en_tales"], network };
await writeModel(`${root}/model`, manifest, parameters.learned);

const forms = story.sentences.flatMap(({ nodes }) => nodes.map(({ form }) => form));
const { states } = await sessionOn(encoder.graph, parameters).run(encoder.feeds([{ forms }]));
const vectors = forms.map((_, i) => [...states.data.subarray(8 * i, 8 * i + 8)]);
const literal = literalRanking(parameters.learned, vectors, 1);
const sentenceOf = story.sentences.flatMap(({ nodes }, sentence) => nodes.map(() => sentence));
const candidates = forms
  .flatMap((_, start) => [0, 1, 2, 3].map((width) => ({ start, end: start + width })))
  .filter(({ start, end }) => sentenceOf[start] === sentenceOf[end])
  .map((span) => ({ ...span, score: literal.mentionScore(span) }));

async function predict(options, models = 1) {
  const model = await loadModel(Array(models).fill(`${root}/model`), { corpus: "en_tales", ...options }, caller);
  const document = story.clone();
  await model.predict([document]).finally(model.dispose);
  return spansIn(document);
}
const decisions = (spans) => spans.map(({ start, end, entity }) => `${start}-${end}:${entity}`).join(" ");
const probabilities = (spans) => spans.map(({ probability }) => probability);
const likeliest = (_, all) => all.indexOf(Math.max(...all));

t.test("the batched loss is that of a loop over every span and mention", async (t) => {
  const gold = spansIn(story);
  const isGold = ({ start, end }) => gold.some((span) => span.start === start && span.end === end);
  const mentions = candidates.reduce(
    (sum, span) => sum + Math.log1p(Math.exp(isGold(span) ? -span.score : span.score)),
    0,
  );
  const forced = literal.link(
    gold,
    ({ entity }, _, entities) => entities.findIndex(([first]) => first.entity === entity) + 1,
  );
  const links = forced.reduce((sum, { probability }) => sum - Math.log(probability), 0);
  t.ok(distance([terms.mentions, terms.links], [mentions, links]) < 1e-3, `${mentions} and ${links}`);
});

t.test("both runtimes, and an ensemble of copies, fill the memory as a loop over the mentions does", async (t) => {
  const expected = literal.link(spansIn(story), likeliest);
  const entities = new Set(expected.map(({ entity }) => entity)).size;
  t.ok(entities > 2 && entities < expected.length - 5, `${entities} entities: some mentions start one, some join one`);
  for (const [runtime, models] of [
    ["onnx", 1],
    ["tensorflow", 1],
    ["onnx", 2],
  ]) {
    const found = await predict({ runtime, mentions: "given" }, models);
    t.equal(decisions(found), decisions(expected), runtime);
    t.ok(distance(probabilities(found), probabilities(expected)) < 1e-4);
  }
});

t.test("both runtimes find the spans that score above 0, and no entity gets two that cross", async (t) => {
  const sorted = candidates.map(({ score }) => score).sort((a, b) => b - a);
  const cut = sorted.findIndex((score, i) => i > 60 && sorted[i - 1] - score > 1e-3);
  const bonus = -(sorted[cut - 1] + sorted[cut]) / 2;
  const [onnx, tensorflow] = [await predict({ bonus }), await predict({ bonus, runtime: "tensorflow" })];
  const extents = (spans) => spans.map(({ start, end }) => [start, end]);
  t.same(extents(onnx), extents(candidates.filter(({ score }) => score + bonus > 0)));
  t.equal(decisions(tensorflow), decisions(onnx));
  const crossing = onnx.flatMap((a) => onnx.flatMap((b) => (cross(a, b) ? [a.entity === b.entity] : [])));
  t.same([...new Set(crossing)], [false]);
});

t.test("threshold= and singletons= are honoured, and CorPipe's options are refused by name", async (t) => {
  t.same(await predict({ mentions: "given", threshold: 1, singletons: false }), []);
  for (const [name, value] of Object.entries({
    depth: 3,
    decoding: "greedy",
    memory: 0,
    columns: true,
    zeros: "predict",
  }))
    await t.rejects(predict({ [name]: value }), new RegExp(`^${name}=.* is for CorPipe`));
});

t.test("the gradient agrees with finite differences", async (t) => {
  const { parameters, measure } = setUp(stories(1), { width: 4, blocks: 1, segment: 16, smoothing: 0.1 });
  const { gradients } = await measure();
  t.same([...gradients.dense.keys(), "hashed.table"].sort(), parameters.learned.names().sort(), "every weight has one");
  for (const [name, gradient] of gradients.dense) {
    const [norm, weight] = [gradients.norm((other) => other === name), tf.clone(parameters.tensors.get(name))];
    const step = Math.min(2e-3 / norm, 5e-3);
    const lossAt = async (offset) => {
      parameters.assign(name, tf.add(weight, tf.mul(gradient, offset / norm)));
      const { mentions, links } = (await measure()).terms;
      return mentions + links;
    };
    const slope = ((await lossAt(step)) - (await lossAt(-step))) / (2 * step);
    parameters.assign(name, weight);
    t.ok(Math.abs(slope - norm) < 0.03 * norm + 1e-3, `${name}: ${slope} against ${norm}`);
  }
});

t.test("a chunk holds speakers, zeros and whole words, and never passes the segment", async (t) => {
  const spec = { kind: "pretrained", id: await tinyEncoder(root, "xlm-roberta"), addedTokens: SPEAKER_TOKENS };
  const subwords = await openEncoder(spec, silent);
  const { cls, sep, added, encodeWords } = subwords.pretrained.tokenizer;
  const [document] = parseConllu(text.replace("# sent_id", "# speaker = Olaf\n$&"));
  document.sentences[2].words[0].form = "l ".repeat(500).trim();
  const { chunks } = await readChunks(document, { segment: 16, speakers: true }, subwords);
  const [[olaf], [zero]] = await encodeWords(["Olaf", "_"]);
  t.same(chunks[0].window.ids.slice(0, 4), [cls, added("<speaker>"), olaf, added("</speaker>")]);
  t.equal(chunks[0].first(0), 3);
  t.ok(chunks.every(({ window: { ids } }) => ids.length <= 16 && ids.at(-1) === sep));
  const ids = chunks.flatMap(({ window }) => window.picks.map((pick) => window.ids[pick]));
  t.equal(ids[chunks[0].first(forms.indexOf("_"))], zero);
  t.equal(chunks.at(-1).last(forms.length - 1), ids.length - 1);
});
