// The precision and coverage of WriteResolved at several thresholds, and the accuracy of mentions' kinds, on the dev
// sets. The model sees gold words and sentences, no other column, and no style. `only=en_gum` picks corpora, `words=`
// limits each, and `cache=FOLDER` keeps the predictions for another run. Other settings go to CorefPredict.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { CorefPredict, ReadCoNLL2012, ReadCoNLLU } from "../dist/blocks/all.js";
import { rewriteParameters } from "../dist/src/answer/rewriting/options.js";
import { pack, unpack } from "../dist/src/pipeline/jobs/wire.js";
import { shared } from "./support/data.js";
import { settings } from "./support/measure.js";
import { countPronouns, judge, judgeKinds } from "./support/replacements.js";
import { table } from "./support/table.js";

const { only, words = 14_000, cache, threads, ...prediction } = settings;
const chosen = rewriteParameters.threshold.default;
const thresholds = [...new Set([0, 0.5, 0.8, 0.9, 0.95, chosen])].sort();

// The other English sets have the texts of `en_gum`, and the Japanese one has no personal pronouns.
const files = readdirSync(shared("corpora")).filter((name) => {
  const corpus = /^(\w+)-dev\./.exec(name)?.[1];
  return corpus && (only?.split(",").includes(corpus) ?? !["en_gumnative", "en_ontogum", "ja_wac"].includes(corpus));
});

async function predict(file) {
  const kept = cache && join(cache, `${file}.predicted`);
  if (kept && existsSync(kept)) return unpack(readFileSync(kept, "utf8")).documents;
  const predicted = [];
  await pipeline(
    (file.includes(".conllu") ? ReadCoNLLU : ReadCoNLL2012)({ files: shared(`corpora/${file}`) }),
    async function* (documents) {
      let count = 0;
      for await (const document of documents) {
        if (count >= Number(words)) continue;
        count += document.wordCount;
        document.gold = document.clone();
        for (const { words } of document.sentences) {
          for (const word of words) Object.assign(word, { lemma: "_", upos: "_", xpos: "_", feats: "_" });
        }
        yield document;
      }
    },
    CorefPredict(prediction, { threads: threads && Number(threads) }),
    async (documents) => {
      for await (const document of documents) predicted.push(document);
    },
  );
  if (kept) {
    mkdirSync(cache, { recursive: true });
    writeFileSync(kept, pack(predicted).text);
  }
  return predicted;
}

const percent = (part, whole) => (whole ? ((100 * part) / whole).toFixed(1) : "");
const row = table("corpus", "pronouns", ...thresholds.map((value) => `threshold=${value}`), "kinds right");
const print = (name, pronouns, counts, kinds = []) =>
  row(
    name,
    pronouns,
    ...counts.map(([right, made]) => `${percent(right, made)} / ${percent(right, pronouns)}`),
    percent(kinds.filter(Boolean).length, kinds.length),
  );

const total = { pronouns: 0, counts: thresholds.map(() => [0, 0]) };
for (const file of files) {
  const documents = await predict(file);
  const pronouns = documents.reduce((sum, document) => sum + countPronouns(document), 0);
  const counts = thresholds.map((threshold, at) => {
    const made = documents.flatMap((document) => judge(document, threshold));
    const right = made.filter(({ isRight }) => isRight).length;
    total.counts[at] = [total.counts[at][0] + right, total.counts[at][1] + made.length];
    return [right, made.length];
  });
  total.pronouns += pronouns;
  print(`\`${file.split("-")[0]}\``, pronouns, counts, documents.flatMap(judgeKinds));
}
print("all", total.pronouns, total.counts);
console.log("\nA cell is the precision of the replacements / the share of the pronouns that are rightly replaced.");
