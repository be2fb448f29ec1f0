// Turns corpora and plain texts into the flat arrays of data.py, by udcoref's own readers, tokenizer and targets.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { ReadCoNLL2012, ReadCoNLLU, ReadText, Tokenize } from "../dist/blocks/all.js";
import { UdcorefError, UsageError } from "../dist/src/core/errors.js";
import { PAPER } from "../dist/src/model/corpipe/config.js";
import { readGold } from "../dist/src/training/corpipe/gold.js";

/** @import { Document } from "../dist/src/core/document.js" */
/** @import { Windowing } from "../dist/src/model/corpipe/windows.js" */
/** @import { Gold } from "../dist/src/training/corpipe/gold.js" */

/** @typedef {{ text: string, marks?: [start: number, end: number, chain: number, kind: string][] }} Text */

/** The kinds of marks, as marks.py explains them. */
const KINDS = ["given", "asked", "zero"];
/** With no pretrained encoder, words are left whole: forms.py splits each distinct form once. */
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

/** What one input file becomes: a folder of arrays, and the names that their numbers stand for. */
class Source {
  index = {
    forms: new Inventory(),
    tags: new Inventory(""),
    relations: new Inventory("[NONE]"),
    types: new Inventory(""),
    classes: new Inventory("_"),
    /** @type {{ start: number, end: number, heads: boolean }[]} */
    documents: [],
  };
  /** @type {Record<string, Buffer[]>} */
  files = {};
  words = 0;
  entities = 0;

  /** @param {Gold} gold */
  wordColumns({ text: { items, bounds }, quotes, tags }) {
    const [{ index }, starts, speakers] = [this, new Set(bounds), new Inventory("")];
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
   * Rows of start, end, head, slot, relation, entity, type, the start of the entity's previous mention, and a 0 for
   * an ordinary label.
   * @param {Gold} gold
   */
  mentionRows({ spans }) {
    const { index, words } = this;
    /** @type {Map<unknown, [entity: number, start: number]>} */
    const latest = new Map();
    const rows = spans.flatMap(({ start, end, head, zero, source }) => {
      const [entity, previous] = latest.get(source?.entity) ?? [this.entities++, -1];
      if (source) latest.set(source.entity, [entity, words + start]);
      const [slot, relation] = zero ? [Math.min(zero.slot, 1), index.relations.idOf(zero.relation)] : [-1, 0];
      const type = index.types.idOf(source?.entity.type ?? "");
      return [words + start, words + end, words + head, slot, relation, entity, type, previous, 0];
    });
    return Int32Array.from(rows);
  }

  /**
   * Rows of first word, last word, chain and kind. A mark that does not fall on whole words is left out.
   * @param {Gold} gold
   * @param {Text} [line]
   */
  markRows({ text: { items } }, { text, marks = [] } = { text: "" }) {
    if (marks.length === 0) return new Int32Array();
    const [starts, ends] = [0, 1].map((side) => new Map(items.map(({ range }, i) => [range?.[side], this.words + i])));
    // Marks count code points, as Python does.
    const units = (/** @type {number} */ points) => [...text].slice(0, points).join("").length;
    const rows = marks.map(([start, end, chain, kind]) => [
      starts.get(units(start)) ?? -1,
      ends.get(units(end)) ?? -1,
      chain,
      KINDS.indexOf(kind),
    ]);
    return Int32Array.from(rows.filter((row) => !row.includes(-1)).flat());
  }

  /**
   * @param {Document} document
   * @param {Text} [line]
   */
  async add(document, line) {
    const gold = await readGold(document, WINDOWING);
    const { length } = gold.text.items;
    if (length === 0) return;
    const arrays = { ...this.wordColumns(gold), mentions: this.mentionRows(gold), marks: this.markRows(gold, line) };
    for (const [name, { buffer }] of Object.entries(arrays)) {
      this.files[name] ??= [];
      this.files[name].push(Buffer.from(buffer));
    }
    this.index.documents.push({ start: this.words, end: this.words + length, heads: gold.hasHeads });
    this.words += length;
  }

  /**
   * The index comes last, so a folder that has one is whole.
   * @param {string} folder
   * @param {string} split
   */
  write(folder, split) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    for (const [name, pieces] of Object.entries(this.files))
      writeFileSync(join(folder, `${name}.bin`), Buffer.concat(pieces));
    writeFileSync(join(folder, "index.json"), JSON.stringify({ ...this.index, split }));
  }
}

/**
 * What a file holds is told by its name.
 * @param {string} file
 */
function describe(file) {
  const [, corpus, split, format] = /^(.*)-(\w+)\.(conllu?)(?:\.gz)?$/.exec(basename(file)) ?? [];
  const [, texts, language] = /^(([a-z]{2})\..*)\.jsonl$/.exec(basename(file)) ?? [];
  const Read = format === "conllu" ? ReadCoNLLU : ReadCoNLL2012;
  if (corpus) return { file, name: `${corpus}-${split}`, split, read: () => Read({ files: file }) };
  if (texts)
    return {
      file,
      name: `${texts}-text`,
      split: "text",
      read: () => ReadText({ files: file }).compose(Tokenize({ language })),
    };
  throw new UsageError(`${file}: name it CORPUS-train.conllu, CORPUS-train.conll or LANGUAGE.SOURCE.jsonl.`);
}

/**
 * @param {string} file
 * @returns {Map<string | undefined, Text>}
 */
function linesById(file) {
  const lines = readFileSync(file, "utf8").split("\n").filter(Boolean);
  return new Map(lines.map((line) => JSON.parse(line)).map((line) => [line.id, line]));
}

try {
  const [out, ...inputs] = process.argv.slice(2);
  if (inputs.length === 0) throw new UsageError("usage: node teaching/prepare.js WORK/data FILE...");
  for (const { file, name, split, read } of inputs.map(describe)) {
    const [source, lines] = [new Source(), split === "text" ? linesById(file) : undefined];
    for await (const document of read()) await source.add(document, lines?.get(document.id));
    source.write(join(out, name), split);
    console.error(`${name}: ${source.words} words`);
  }
} catch (error) {
  if (!(error instanceof UdcorefError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
