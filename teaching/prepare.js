// Turns corpora and plain texts into the flat arrays of data.py, by udcoref's own readers, tokenizer and targets.
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ReadCoNLL2012, ReadCoNLLU, ReadText, Tokenize } from "../dist/blocks/all.js";
import { UdcorefError, UsageError } from "../dist/src/core/errors.js";
import { PAPER } from "../dist/src/model/corpipe/config.js";
import { readGold } from "../dist/src/training/corpipe/gold.js";

/** @import { Document } from "../dist/src/core/document.js" */
/** @import { Windowing } from "../dist/src/model/corpipe/windows.js" */
/** @import { Gold } from "../dist/src/training/corpipe/gold.js" */

/** With no pretrained encoder, words are left whole: start.py splits each distinct form once. */
const WINDOWING = /** @type {Windowing} */ ({ config: { ...PAPER, zeros: "slots", chunk: 512 }, encoder: {} });

/** Numbers names in the order in which they come. */
class Inventory {
  /** @param {string[]} first */
  constructor(...first) {
    this.ids = new Map(first.map((name, id) => [name, id]));
  }

  /** @param {string} name */
  idOf(name) {
    // A slice of a line would keep its whole file in memory; a clone does not.
    return this.ids.get(name) ?? this.ids.set(structuredClone(name), this.ids.size).size - 1;
  }

  toJSON() {
    return [...this.ids.keys()];
  }
}

const index = {
  forms: new Inventory(),
  tags: new Inventory(""),
  relations: new Inventory("[NONE]"),
  types: new Inventory(""),
  classes: new Inventory("_"),
  /** @type {{ source: string, split: string, start: number, end: number, heads: boolean }[]} */
  documents: [],
};
/** @type {Record<string, Buffer[]>} */
const files = {};
let [words, entities] = [0, 0];

/** @param {Gold} gold */
function wordColumns({ text: { items, bounds }, quotes, tags }) {
  const [starts, speakers] = [new Set(bounds), new Inventory("")];
  return {
    words: Int32Array.from(items, ({ form }) => index.forms.idOf(form)),
    starts: Uint8Array.from(items, (_, i) => Number(starts.has(i))),
    quotes: Uint8Array.from(quotes),
    speakers: Uint8Array.from(items, ({ sentence }) =>
      Math.min(speakers.idOf(sentence.getComment("speaker") ?? ""), 255),
    ),
    classes: Uint8Array.from(items, ({ upos, feats }) =>
      index.classes.idOf(feats.includes("Poss=Yes") ? `${upos} possessive` : upos),
    ),
    tags: Int16Array.from(tags, (tag) => index.tags.idOf(tag)),
  };
}

/**
 * Rows of start, end, head, slot, relation, entity, type, and the start of the entity's previous mention.
 * @param {Gold} gold
 */
function mentionRows({ spans }) {
  /** @type {Map<unknown, [entity: number, start: number]>} */
  const latest = new Map();
  const rows = spans.flatMap(({ start, end, head, zero, source }) => {
    const [entity, previous] = latest.get(source?.entity) ?? [entities++, -1];
    if (source) latest.set(source.entity, [entity, words + start]);
    const [slot, relation] = zero ? [Math.min(zero.slot, 1), index.relations.idOf(zero.relation)] : [-1, 0];
    const type = index.types.idOf(source?.entity.type ?? "");
    return [words + start, words + end, words + head, slot, relation, entity, type, previous];
  });
  return Int32Array.from(rows);
}

/**
 * @param {Document} document
 * @param {{ source: string, split: string }} origin
 */
async function add(document, origin) {
  const gold = await readGold(document, WINDOWING);
  const { length } = gold.text.items;
  if (length === 0) return;
  for (const [name, { buffer }] of Object.entries({ ...wordColumns(gold), mentions: mentionRows(gold) })) {
    files[name] ??= [];
    files[name].push(Buffer.from(buffer));
  }
  index.documents.push({ ...origin, start: words, end: words + length, heads: gold.hasHeads });
  words += length;
}

/**
 * What a file holds is told by its name.
 * @param {string} file
 */
function describe(file) {
  const [, corpus, split, format] = /^(.*)-(\w+)\.(conllu?)(?:\.gz)?$/.exec(basename(file)) ?? [];
  const [, language] = /^([a-z]{2})\..*jsonl(?:\.gz)?$/.exec(basename(file)) ?? [];
  const Read = format === "conllu" ? ReadCoNLLU : ReadCoNLL2012;
  if (corpus) return { origin: { source: corpus, split }, read: () => Read({ files: file }) };
  if (language)
    return { origin: { source: language, split: "text" }, read: () => ReadText({ files: file }).compose(Tokenize()) };
  throw new UsageError(`${file}: name it CORPUS-train.conllu, CORPUS-train.conll or LANGUAGE.SOURCE.jsonl.`);
}

try {
  const [out, ...inputs] = process.argv.slice(2);
  if (inputs.length === 0) throw new UsageError("usage: node teaching/prepare.js WORK/data FILE...");
  for (const { origin, read } of inputs.map(describe)) {
    for await (const document of read()) await add(document, origin);
    console.error(`${origin.source} ${origin.split}: ${words} words so far`);
  }
  mkdirSync(out, { recursive: true });
  for (const [name, pieces] of Object.entries(files)) writeFileSync(join(out, `${name}.bin`), Buffer.concat(pieces));
  writeFileSync(join(out, "index.json"), JSON.stringify(index));
} catch (error) {
  if (!(error instanceof UdcorefError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
