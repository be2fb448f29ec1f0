import t from "tap";
import { parseConllu } from "../../dist/src/formats/conllu/parser.js";
import { formatConllu } from "../../dist/src/formats/conllu/writer.js";
import { shared } from "../support/data.js";
import { scoreDocuments } from "../support/scores.js";
import { words } from "../support/stories.js";
import { succeed, trained } from "../support/training.js";

const ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
const corpus = shared("corpora/no_nynorsknarc-train.conllu.gz");

const { stdout } = await succeed(["-s", "ReadCoNLLU", `files=${corpus}`, "max_docs=200"]);
const documents = parseConllu(stdout)
  .filter(({ entities }) => entities.filter(({ mentions }) => mentions.length > 1).length > 2)
  .sort((a, b) => a.wordCount - b.wordCount)
  .slice(0, 5);
const gold = formatConllu(documents);
const root = t.testdir({ "five.conllu": gold });

const designs = {
  corpipe: { steps: 80 },
  "entity-ranking": { steps: 150, span_length: 32 },
};
for (const [architecture, design] of Object.entries(designs)) {
  t.test(`${architecture} fine-tunes a real encoder to CoNLL 90 on five documents`, async (t) => {
    const output = `${root}/${architecture}`;
    const tuning = {
      encoder: ENCODER,
      layers: 2,
      tune: "top",
      width: 96,
      blocks: 1,
      batch_words: 0,
      epochs: 1,
      learning_rate: 4e-3,
    };
    await succeed([
      "ReadCoNLLU",
      `files=${root}/five.conllu`,
      "CorefTrain",
      ...words({ output, architecture, ...tuning, ...design }),
    ]);
    t.ok(trained(output).weights.shape("encoder.layer.0.attention.self.query.weight"), "the encoder has changed");
    const predicted = await succeed(["-s", "CorefPredict", `model=${output}`, "MoveHead"], { input: gold });
    const { conll } = scoreDocuments(documents, parseConllu(predicted.stdout));
    t.ok(conll >= 90, `CoNLL ${conll}`);
  });
}
