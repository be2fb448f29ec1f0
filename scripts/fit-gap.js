// Finds the direction by which a model's encoder tells the documents that a corpus leaves unannotated, and writes it
// into its model.json. src/model/corpipe/gaps.ts says why. The style is the one that the file is named after:
//   node scripts/fit-gap.js MODEL STYLE-train.conllu
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ReadAny } from "../dist/blocks/all.js";
import { sum } from "../dist/src/core/sum.js";
import { passagesOf, readText, windowsOf } from "../dist/src/model/corpipe/windows.js";
import { MANIFEST } from "../dist/src/model/store/folder.js";
import { openStored } from "./open-stored.js";

/** About so many words of each kind are read. A shorter document may have no link by chance. */
const [WORDS, SHORTEST] = [30_000, 150];

const [name, file] = process.argv.slice(2);
if (!file) {
  console.error("usage: node scripts/fit-gap.js MODEL STYLE-train.conllu");
  process.exit(2);
}
const { stored, member } = await openStored(name);
const { manifest } = stored;
const { width } = member.encoder;
const style = basename(file).split("-")[0];

/** Of the words in documents from all over the list. */
async function meanOf(documents) {
  const windowing = { config: manifest.network, encoder: member.encoder, corpus: style };
  const every = Math.ceil(sum(documents, ({ wordCount }) => wordCount) / WORDS);
  const total = new Float64Array(width);
  let count = 0;
  for (const document of documents.filter((_, at) => at % every === 0)) {
    for (const passage of passagesOf(await readText(document, windowing), windowing)) {
      const { data, shape } = await member.encode(windowsOf(passage, windowing));
      for (let at = 0; at < data.length; at++) total[at % width] += data[at];
      count += shape[0];
    }
  }
  return [...total].map((value) => value / count);
}

const documents = (await ReadAny({ files: file }).toArray()).filter(({ wordCount }) => wordCount >= SHORTEST);
const isAnnotated = ({ entities }) => entities.some(({ mentions }) => mentions.length > 1);
const [annotated, bare] = [true, false].map((kind) => documents.filter((one) => isAnnotated(one) === kind));
if (annotated.length === 0 || bare.length === 0) {
  console.error(`${file} needs documents with links and documents without any.`);
  process.exit(1);
}
const [high, low] = [await meanOf(annotated), await meanOf(bare)];
const difference = high.map((value, at) => value - low[at]);
const length = Math.hypot(...difference);
const direction = difference.map((value) => Number((value / length).toFixed(4)));
const level = Number(sum([...direction.keys()], (at) => direction[at] * high[at]).toFixed(3));
manifest.network.gaps = { ...manifest.network.gaps, [style]: { direction: direction.join(" "), level } };
writeFileSync(join(stored.folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
console.log(`${style}: ${bare.length} of ${documents.length} documents have no link.`);
