import { join } from "node:path";
import t from "tap";
import { cli } from "./support/cli.js";

const words = ["Ida", "saw", "Help", "!", "today", ".", "She", "liked", "it", "."];
const sentences = [words.slice(0, 6), words.slice(6)];
const clusters = JSON.parse("[[[0, 0], [6, 6]], [[2, 4], [8, 8]]]");
const exclusive = clusters.map((spans) => spans.map(([first, last]) => [first, last + 1]));

t.test("the layouts of other tools give the same sentences and clusters", async (t) => {
  const wordLevel = {
    cased_words: words,
    sent_id: words.map((_, i) => Number(i > 5)),
    speaker: words.map(() => "Tom"),
  };
  const files = {
    "flat.jsonl": JSON.stringify({ tokens: words, clusters }),
    "wl.jsonlines": JSON.stringify({
      document_id: "wl",
      ...wordLevel,
      span_clusters: exclusive,
      word_clusters: [[0, 6]],
    }),
    "allen.json": JSON.stringify({ document: words, predicted_antecedents: [-1, 0], clusters }, null, 2),
    "predicted.jsonl": JSON.stringify({ sentences, predicted_clusters: clusters }),
    "list.json": JSON.stringify([{ sentences, clusters }]),
  };
  const folder = t.testdir(files);
  for (const name of Object.keys(files)) {
    const { stdout, stderr } = await cli(["-q", "ReadAny", `files=${join(folder, name)}`, "WriteJSONL"]);
    const read = JSON.parse(stdout);
    t.strictSame([read.sentences, read.clusters, stderr], [sentences, clusters, ""], name);
    if (name.startsWith("wl")) t.strictSame([read.doc_key, read.speakers[1][0]], ["wl", "Tom"]);
  }
});
