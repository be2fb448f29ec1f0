// The documents on which replacements are measured, and those on which their confidence is fitted. None is in both.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { CorefPredict, ReadCoNLL2012, ReadCoNLLU } from "../../dist/blocks/all.js";
import { Reading } from "../../dist/src/answer/chains.js";
import { Document } from "../../dist/src/core/document.js";
import { languageOf } from "../../dist/src/lang/languages.js";
import { pack, unpack } from "../../dist/src/pipeline/jobs/wire.js";
import { textDocument } from "../../dist/src/text/sources/read.js";
import { tokenize } from "../../dist/src/text/splitting/tokenize.js";
import { shared, unpacked } from "./data.js";

/** A dev set is measured in whole documents up to this word. */
const MEASURED_WORDS = 14_000;
/** So that no corpus outweighs the others in the fit. */
const FITTED_WORDS = 35_000;
const EXCERPT_WORDS = 70;
/** The other English sets have the texts of `en_gum`, and the Japanese one has no personal pronouns. */
const UNMEASURED = ["en_gumnative", "en_ontogum", "ja_wac"];
/** They allow commercial use, but for these genres of GUM. */
const OPEN = "de_gerdracor en_gum en_litbank fr_democrat ko_koconovel no_bokmaalnarc no_nynorsknarc".split(" ");
const CLOSED_GENRES = /^GUM_(?:essay|fiction|letter|podcast|whow|conversation)_/;
const FURTHER = "da_cdt en_fantasycoref it_cdt ru_rucor".split(" ");

/** Whether a line of GAP's train set is one that no model has learned from. */
export const isHeldOut = (index) => index % 5 === 4;

/** The model sees gold words and sentences, and no other column. */
function corpusSet(folder, name, from, to) {
  const file = readdirSync(shared(folder)).find((file) => file.startsWith(`${name}-dev.`));
  async function* read() {
    let count = 0;
    for await (const document of (file.includes(".conllu") ? ReadCoNLLU : ReadCoNLL2012)({
      files: shared(`${folder}/${file}`),
    })) {
      const isWanted = count >= from && count < to && !(from > 0 && CLOSED_GENRES.test(document.id));
      count += document.wordCount;
      if (!isWanted) continue;
      document.gold = document.clone();
      for (const { words } of document.sentences) {
        for (const word of words) Object.assign(word, { lemma: "_", upos: "_", xpos: "_", feats: "_" });
      }
      yield document;
    }
  }
  return { name, key: `${name}-${from}`, read };
}

/** The texts in which one of the two candidates is the referent. */
function gapSet(split, isWanted) {
  function* read() {
    for (const [index, line] of unpacked(`cases/pronouns/en_gap-${split}.jsonl.gz`).trim().split("\n").entries()) {
      const { text, ...question } = JSON.parse(line);
      if (!isWanted(index) || !question.candidates.some(([, , isReferent]) => isReferent)) continue;
      const document = textDocument(text);
      tokenize(document, { language: "auto", line_breaks: "auto" });
      yield Object.assign(document, { question });
    }
  }
  return { name: "en_gap", key: `en_gap-${split}`, read };
}

/** Users bring short texts too. These are runs of a few sentences that name whatever their pronouns refer to. */
function excerptSet({ name, key, read }) {
  async function* excerpts() {
    for await (const document of read()) {
      const { names } = new Reading(document.gold);
      const mentions = document.gold.mentionsBySentence();
      const isThird = ({ nodes, head }) =>
        nodes.length === 1 && names.lexicon.usesOf(head)?.some(({ person }) => person === 3);
      for (let first = 0; first < mentions.length; first++) {
        const sentences = document.sentences.slice(first, first + 2 + (first % 2));
        const inside = mentions.slice(first, first + sentences.length).flat();
        const named = new Set(inside.filter((mention) => names.phraseOf(mention)).map(({ entity }) => entity));
        const pronouns = inside.filter(isThird);
        const isShort = sentences.flatMap(({ words }) => words).length <= EXCERPT_WORDS;
        if (!isShort || pronouns.length === 0 || !pronouns.every(({ entity }) => named.has(entity))) continue;
        yield Object.assign(excerpt(document, sentences, []), { gold: excerpt(document.gold, sentences, inside) });
        first += sentences.length - 1;
      }
    }
  }
  return { name, key: `${key}-excerpts`, read: excerpts };
}

function excerpt(document, wanted, mentions) {
  const part = Object.assign(new Document(), { id: document.id, language: languageOf(document) });
  const copies = new Map(wanted.map(({ index }) => [index, part.addSentence(document.sentences[index].clone())]));
  const twin = ({ sentence, index }) => copies.get(sentence.index).nodes[index];
  const entities = new Map();
  for (const { entity, nodes, head } of mentions) {
    if (!entities.has(entity)) entities.set(entity, part.addEntity(entity.id));
    entities.get(entity).addMention(nodes.map(twin), twin(head));
  }
  return part;
}

export const measuredSets = () => [
  ...readdirSync(shared("corpora"))
    .flatMap((file) => /^(\w+)-dev\./.exec(file)?.[1] ?? [])
    .filter((name) => !UNMEASURED.includes(name))
    .map((name) => corpusSet("corpora", name, 0, MEASURED_WORDS)),
  gapSet("dev", () => true),
];

export function fittedSets() {
  const corpora = [
    ...OPEN.map((name) => corpusSet("corpora", name, MEASURED_WORDS, FITTED_WORDS)),
    ...FURTHER.map((name) => corpusSet("corpora/more", name, 0, FITTED_WORDS)),
  ];
  return [...corpora, ...corpora.map(excerptSet), gapSet("train", isHeldOut)];
}

/** A set's documents with their coreference. The folder `cache` keeps them for another run with the same model. */
export async function predicted({ key, read }, { cache, threads, ...prediction }) {
  const kept = cache && join(cache, `${key}.predicted`);
  if (kept && existsSync(kept)) return unpack(readFileSync(kept, "utf8")).documents;
  const documents = [];
  await pipeline(
    Readable.from(read()),
    CorefPredict(prediction, { threads: threads && Number(threads) }),
    async (all) => {
      for await (const document of all) documents.push(document);
    },
  );
  if (kept) {
    mkdirSync(cache, { recursive: true });
    writeFileSync(kept, pack(documents).text);
  }
  return documents;
}
