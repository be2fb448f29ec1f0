import fc from "fast-check";
import { Document } from "../../dist/src/core/document.js";
import { formatConllu } from "../../dist/src/formats/conllu/writer.js";

export const HEADER = "# global.Entity = eid-etype-head-other";

/**
 * CoNLL-U from a short notation: a sentence is a string of words, each `form`, `form/HEAD`, `form/HEAD/MISC` or
 * `form/HEAD/MISC/DEPS`. A word whose form starts with `~` is an empty node. A string that starts with `#` is a comment.
 */
export function conllu(...items) {
  return items.map((item) => (item.startsWith("#") ? `${item}\n` : sentence(item))).join("");
}

function sentence(text) {
  let [ord, sub] = [0, 0];
  const lines = text.split(" ").map((word) => {
    // A slash between digits in brackets belongs to a discontinuous mention.
    const [form, head, misc, deps] = word.split(/\/(?!\d+\])/).map((value) => value || undefined);
    sub = form.startsWith("~") ? sub + 1 : 0;
    const id = sub ? `${ord}.${sub}` : ++ord;
    return [id, form.replace(/^~/, ""), "_", "_", "_", "_", head ?? "_", head ? "dep" : "_", deps ?? "_", misc ?? "_"];
  });
  return `${lines.map((columns) => columns.join("\t")).join("\n")}\n\n`;
}

/** The entities of a document as plain data: for each mention its sentence, its nodes and its head. */
export function clustersOf(document) {
  const describe = ({ sentence, nodes, head }) => `${sentence.index}:${nodes.map((node) => node.id)}@${head.id}`;
  return document.entities
    .filter(({ mentions }) => mentions.length > 0)
    .map(({ mentions }) => mentions.map(describe).sort().join(" "))
    .sort();
}

const number = fc.nat(999);
const sentences = fc.array(
  fc.record({
    words: fc.array(fc.tuple(number, number), { minLength: 1, maxLength: 9 }),
    empties: fc.array(fc.tuple(number, number, number), { maxLength: 3 }),
    mentions: fc.array(fc.record({ entity: fc.nat(7), from: number, size: fc.nat(4), gap: fc.nat(9), head: number }), {
      maxLength: 5,
    }),
  }),
  { minLength: 1, maxLength: 4 },
);

/**
 * Arbitrary documents with trees, enhanced graphs, empty nodes, and mentions that nest, cross and have gaps.
 * @param overlaps Whether mentions of one entity may overlap. Only continuous ones do, as brackets cannot say more.
 */
export function documents({ overlaps = true } = {}) {
  return sentences.map((plans) => {
    const document = new Document();
    const entities = Array.from({ length: 8 }, (_, at) =>
      Object.assign(document.addEntity(), { type: at % 2 ? "person" : undefined }),
    );
    for (const plan of plans) addMentions(addSentence(document, plan), plan.mentions, entities, overlaps);
    document.sortEntities();
    return document;
  });
}

function addSentence(document, { words, empties }) {
  const sentence = document.addSentence();
  // Each word hangs on one that comes earlier in a random order, which makes a tree that need not be projective.
  const order = words.map((_, at) => at + 1).sort((a, b) => words[a - 1][0] - words[b - 1][0]);
  for (const [at, [, choice]] of words.entries()) {
    const rank = order.indexOf(at + 1);
    const [head, deprel] = rank ? [order[choice % rank], ["obj", "case", "punct"][choice % 3]] : [0, "root"];
    const upos = ["NOUN", "PRON", "X"][choice % 3];
    sentence.addWord({ form: `w${choice}`, upos, head: `${head}`, deprel, deps: `${head}:${deprel}` });
  }
  for (const [place, first, second] of empties.toSorted(
    (a, b) => (a[0] % (words.length + 1)) - (b[0] % (words.length + 1)),
  )) {
    const [a, b] = [first, second].map((choice) => 1 + (choice % words.length)).sort((x, y) => x - y);
    const deps = a === b ? `${a}:nsubj` : `${a}:nsubj|${b}:obj`;
    const node = sentence.addEmptyNode(place % (words.length + 1), { upos: "PRON", deps });
    const child = sentence.words[place % words.length];
    if (first % 3 === 0) child.deps = `${node.id}:conj`;
  }
  return sentence;
}

function addMentions({ nodes }, plans, entities, overlaps) {
  for (const { entity, from, size, gap, head } of plans) {
    const span = nodes.slice(from % nodes.length).slice(0, size + 1);
    const members = span.filter((_, at) => at !== gap || at === 0 || at === span.length - 1);
    const clashes = (other) =>
      other.sentence === span[0].sentence &&
      other.first.index <= span.at(-1).index &&
      other.last.index >= span[0].index &&
      !(overlaps && other.isContinuous && members.length === span.length);
    if (!entities[entity].mentions.some(clashes)) entities[entity].addMention(members, members[head % members.length]);
  }
}

/** A seeded corpus of such documents, with the comments that Udapi would otherwise add, and links between entities. */
export function sampleCorpus(count, options) {
  const sample = fc.sample(documents(options), { seed: 7, numRuns: count, unbiased: true });
  for (const [at, document] of sample.entries()) {
    for (const sentence of document.sentences) {
      if (sentence.index === 0) sentence.comments.push(`# newdoc id = doc${at}`, HEADER);
      sentence.setComment("sent_id", `doc${at}-${sentence.index}`);
      sentence.setComment("text", sentence.words.map((word) => word.form).join(" "));
    }
    for (const [index, entity] of document.entities.entries()) entity.id = `x${at}n${(index * 7) % 11}`;
    const [a, b, c, d] = document.entities;
    if (!d) continue;
    c.mentions[0].first.setMisc("SplitAnte", `${a.id}<${c.id},${b.id}<${c.id}`);
    d.mentions[0].first.setMisc("Bridge", `${a.id}<${d.id}:part`);
  }
  return formatConllu(sample);
}
