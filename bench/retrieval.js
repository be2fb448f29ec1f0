// How often a search for a person finds the passages in which they are only a pronoun, with and without rewriting.
// The index is MiniSearch's BM25, over the chunks of the English dev sets that bench/resolved.js measures.
// `size=` is the chunks' size, and `cache=FOLDER` keeps the predictions. Other settings go to CorefPredict.
import MiniSearch from "minisearch";
import { Reading } from "../dist/src/answer/chains.js";
import { chunkDocument } from "../dist/src/answer/chunks/chunks.js";
import { genderOfPronoun } from "../dist/src/answer/naming/gender.js";
import { lowerCaseWords } from "../dist/src/lang/languages.js";
import { settings } from "./support/measure.js";
import { measuredSets, predicted } from "./support/replacement-sets.js";
import { table } from "./support/table.js";

const { size = 300, ...prediction } = settings;
const TOP = 5;
const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/**
 * One for each passage and each person whom the annotation has in it: their name, and the first word of substance
 * after their first mention there. `wanted` is how many passages have the person.
 */
function* queriesOf(gold, passages) {
  const { chains, surface, names } = new Reading(gold);
  const common = lowerCaseWords(names.lexicon.language);
  const isHeOrShe = (mention) => /[mf]/.test(genderOfPronoun(mention, names.lexicon) ?? "");
  for (const { mentions, name } of chains) {
    if (name.kind !== "name" || !mentions.some(isHeOrShe)) continue;
    const places = mentions.map((mention) => ({ mention, end: surface.ofNodes(mention.nodes)[1] }));
    const found = passages
      .map((passage) => ({ passage, inside: places.filter(({ end }) => passage.start < end && end <= passage.end) }))
      .filter(({ inside }) => inside.length > 0);
    for (const { passage, inside } of found) {
      const isNamed = inside.some(({ mention }) => names.kindOf(mention) === "name");
      if (!isNamed && !inside.every(({ mention }) => isHeOrShe(mention))) continue;
      const topic = wordsOf(surface.slice([inside[0].end, passage.end])).find(
        (word) => word.length > 3 && !common.has(word),
      );
      if (topic) yield { id: passage.id, name: name.text, topic, wanted: found.length, isNamed };
    }
  }
}

const [passages, queries] = [[], []];
for (const set of measuredSets().filter(({ name }) => name === "en_gum" || name === "en_litbank")) {
  for (const document of await predicted(set, prediction)) {
    const { surface } = new Reading(document);
    // Every index has the same passages, so that only their words differ.
    const own = chunkDocument(document, { size: Number(size) }).map((chunk, at) => ({
      ...chunk,
      id: passages.length + at,
      source: surface.slice([chunk.start, chunk.end]),
      names: chunk.names.join(" "),
    }));
    passages.push(...own);
    queries.push(...queriesOf(document.gold, own));
  }
}

const [hidden, named] = [false, true].map((kind) => queries.filter(({ isNamed }) => isNamed === kind));
console.log(
  `${passages.length} passages; ${hidden.length} queries for a person who is only a pronoun, ${named.length} for one who is named\n`,
);
const row = table(
  "indexed",
  "only a pronoun: name",
  "only a pronoun: name and word",
  "named: name",
  "named: name and word",
);
for (const [title, fields] of [
  ["the source's text", ["source"]],
  ["the chunk's `text`", ["text"]],
  ["its `text` and `names`", ["text", "names"]],
]) {
  const index = new MiniSearch({ fields, tokenize: wordsOf });
  index.addAll(passages);
  const finds = (query, id, top) =>
    index
      .search(query)
      .slice(0, top)
      .some((hit) => hit.id === id);
  const share = (some, isFound) => ((100 * some.filter(isFound).length) / some.length).toFixed(1);
  row(
    title,
    ...[hidden, named].flatMap((some) => [
      share(some, ({ id, name, wanted }) => finds(name, id, wanted)),
      share(some, ({ id, name, topic }) => finds(`${name} ${topic}`, id, TOP)),
    ]),
  );
}
console.log(
  `\nA name counts if the passage is among as many results as the person has passages; a name and a word, among ${TOP}.`,
);
