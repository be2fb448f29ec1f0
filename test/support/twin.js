import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Random } from "../../dist/src/core/random.js";
import { bert } from "../../dist/src/model/encoders/pretrained/bert.js";
import { SPACE_MARKS } from "../../dist/src/model/encoders/pretrained/tokenizer-files.js";
import { writeSafetensors } from "../../dist/src/model/store/tensor-file.js";
import { root } from "./shell.js";
import { normal, weightsFrom } from "./tensors.js";

const random = new Random(11);
const chance = (probability) => random.next() < probability;
const pick = (list) => list[random.below(list.length)];

/** Forms that share stems, endings and initials, so that every pair feature occurs. */
const NOUNS = "she She her it Anna Anna's Anna’s United Nations UN harbour harbours parlour boat Émile".split(" ");
const OTHERS = "a of to in so we is by old saw ran , sailed mailed".split(" ");
const PIECES = [...new Set([...NOUNS, ...OTHERS, '."'].join("")), "▁", "▁she", "▁Anna", "▁of", "▁a", "our", "ailed"];
const SPECIAL = ["<s>", "<pad>", "</s>", "<unk>"];
const word = (form, upos) => ({ form, upos, opens: [], closes: [] });

function phrase(entities, depth = 0) {
  const words = chance(0.2) ? [word("United", "PROPN"), word("Nations", "PROPN")] : [word(pick(NOUNS), "NOUN")];
  if (chance(0.4)) words.unshift(word(pick(OTHERS), "DET"));
  if (chance(0.1)) words.unshift(...Array.from({ length: 12 }, () => word(pick(OTHERS.slice(0, 8)), "X")));
  if (depth < 2 && chance(0.3)) words.push(...phrase(entities, depth + 1));
  const id = pick(entities);
  words[0].opens.unshift(`(${id}-${pick(["person", "place"])}-${Math.min(words.length, 2)}`);
  words.at(-1).closes.push(words.length > 1 ? `${id})` : ")");
  return words;
}

function sentence(entities, hasZeros) {
  const words = [...phrase(entities), word(pick(OTHERS), "VERB"), ...phrase(entities), word(pick(OTHERS), "X")];
  // Of a span's long or capitalised words, the twin compares the first twelve, and udcoref twelve distinct ones.
  if (words.filter(({ form }) => /^\p{Lu}|.{4}/u.test(form)).length > 11) return sentence(entities, hasZeros);
  if (chance(0.3)) words.splice(pick([0, words.length]), 0, word('"', "PUNCT"));
  const lines = words.flatMap(({ form, upos, opens, closes }, i) => {
    const brackets = [...opens, ...closes].join("");
    const own = [i + 1, form, "_", upos, "_", "_", i && 1, "dep", "_", brackets ? `Entity=${brackets}` : "_"];
    const relations = hasZeros && upos === "VERB" ? pick([[], ["nsubj"], ["obj"], ["nsubj", "obj"]]) : [];
    const zeros = relations.map(
      (relation, slot) =>
        `${i + 1}.${slot + 1}\t_\t_\tPRON\t_\t_\t_\t_\t${i + 1}:${relation}\tEntity=(${pick(entities)}-person-1)`,
    );
    return [own.join("\t"), ...zeros];
  });
  return [...(chance(0.7) ? [`# speaker = ${pick(["Ann", "Bob", "Cy"])}`] : []), ...lines, "", ""].join("\n");
}

/** CoNLL-U of random words and mentions, with speakers and quotations. `sizes` are its documents' sentences. */
export function randomCorpus(sizes, hasZeros) {
  const documents = sizes.map((size, number) => {
    const entities = Array.from({ length: size + 1 }, (_, i) => `d${number}e${i}`);
    const sentences = Array.from({ length: size }, () => sentence(entities, hasZeros));
    return `# newdoc id = d${number}\n# global.Entity = eid-etype-head\n${sentences.join("")}`;
  });
  return documents.join("");
}

/** JSON Lines of random plain text. */
export function randomTexts(count) {
  const clause = () => `Anna ${Array.from({ length: 8 }, () => pick([...NOUNS, ...OTHERS])).join(" ")}.`;
  const text = () => Array.from({ length: 8 }, clause).join(" ");
  return Array.from({ length: count }, (_, id) => `${JSON.stringify({ id: `t${id}`, text: text() })}\n`).join("");
}

/** A random XLM-R of three layers, with its special tokens' ids. */
async function writeEncoder(folder) {
  const [width, vocab] = [16, [...SPECIAL, ...PIECES, "<mask>"].map((piece) => [piece, -1 - random.next()])];
  const config = {
    model_type: "xlm-roberta",
    hidden_size: width,
    intermediate_size: width,
    num_attention_heads: 2,
    num_hidden_layers: 3,
    layer_norm_eps: 1e-5,
    max_position_embeddings: 514,
    type_vocab_size: 1,
  };
  const flags = { single_word: false, lstrip: false, rstrip: false, normalized: false, special: true };
  const tokenizer = {
    added_tokens: SPECIAL.map((content, id) => ({ id, content, ...flags })),
    normalizer: null,
    pre_tokenizer: SPACE_MARKS,
    model: { type: "Unigram", unk_id: 3, vocab },
  };
  const rows = { word: vocab.length, position: 514, token_type: 1 };
  const tensors = bert(config).tensors.map((name) => {
    const height = rows[/(\w+)_embeddings/.exec(name)?.[1]] ?? width;
    if (/norm\.weight/i.test(name)) return [name, { data: new Float32Array(width).fill(1), shape: [width] }];
    return [name, name.endsWith(".bias") ? normal([width], 0.1) : normal([height, width], 0.3)];
  });
  mkdirSync(folder);
  writeFileSync(join(folder, "config.json"), JSON.stringify(config));
  writeFileSync(join(folder, "tokenizer.json"), JSON.stringify(tokenizer));
  // start.py rounds the frozen weights to float16, and udcoref reads them from here.
  await writeSafetensors(join(folder, "model.safetensors"), weightsFrom(Object.fromEntries(tensors)), { dtype: "F16" });
}

/** Puts the project's plan into a work folder, shrunk to a tiny encoder, and with `network` among its settings. */
export async function writeTinyPlan(work, network) {
  const source = join(work, "encoder");
  await writeEncoder(source);
  const plan = JSON.parse(readFileSync(join(root, "teaching/plans/first.json"), "utf8"));
  for (const start of Object.values(plan.starts)) {
    Object.assign(start, { source, layers: 2, rank: start.rank && 2 });
    if (start.rank) start.manifest.encoder = { kind: "pretrained", id: source, layers: 2, addedTokens: [] };
    else Object.assign(start, { pieces: SPECIAL.length + PIECES.length - 3, narrow: 8 });
  }
  for (const lesson of Object.values(plan.lessons)) Object.assign(lesson, { steps: 3, words: 800, batch: 400 });
  Object.assign(plan.lessons.base, { frozen: 2, cache: true });
  plan.styles = { en: ["en_gum", "es_ancora"] };
  Object.assign(plan.manifest.network, network);
  writeFileSync(join(work, "plan.json"), JSON.stringify(plan));
}
