import { Random } from "../../dist/src/core/random.js";

const PEOPLE = [
  ["Anna", "she", "her"],
  ["Mira", "she", "her"],
  ["Tom", "he", "his"],
  ["Olaf", "he", "his"],
];
const THINGS = ["boat", "lamp", "horse", "letter"];

/** CoNLL-U of made-up stories with trees, nested mentions and, if asked, dropped subjects. A tiny network can learn them. */
export function stories(count, { seed = 1, scenes = 2, zeros = false } = {}) {
  const random = new Random(seed);
  let [entities, text] = [0, ""];
  for (let story = 1; story <= count; story++) {
    const sentences = Array.from({ length: scenes }, () => {
      const [name, subject, owner] = PEOPLE[random.below(PEOPLE.length)];
      const [person, thing] = [`e${++entities}`, `e${++entities}`];
      const sold = [
        `sold VERB ${0} root _`,
        `it PRON ${zeros ? 1 : 2} obj (${thing}--1)`,
        `. PUNCT ${zeros ? 1 : 2} punct _`,
      ];
      return [
        [
          `${name} PROPN 2 nsubj (${person}--1)`,
          "found VERB 0 root _",
          `${owner} PRON 5 nmod (${thing}--3(${person}--1)`,
          "old ADJ 5 amod _",
          `${THINGS[random.below(THINGS.length)]} NOUN 2 obj ${thing})`,
          ". PUNCT 2 punct _",
        ],
        zeros
          ? [sold[0], `_ PRON 1 nsubj (${person}--1)`, ...sold.slice(1)]
          : [`${subject} PRON 2 nsubj (${person}--1)`, ...sold],
      ];
    }).flat();
    text += `# newdoc id = story${story}\n# global.Entity = eid-etype-head-other\n`;
    text += sentences.map((rows, i) => `# sent_id = story${story}-${i + 1}\n${lines(rows)}\n`).join("");
  }
  return text;
}

function lines(rows) {
  let ord = 0;
  return rows
    .map((row) => {
      const [form, upos, head, relation, entity] = row.split(" ");
      const [id, tree] = form === "_" ? [`${ord}.1`, "_\t_"] : [++ord, `${head}\t${relation}`];
      return `${id}\t${form}\t_\t${upos}\t_\t_\t${tree}\t${head}:${relation}\t${entity === "_" ? "_" : `Entity=${entity}`}\n`;
    })
    .join("");
}

/** CorefTrain's parameters for a CorPipe with all our additions that trains in seconds, even in plain JavaScript. */
export const TINY = {
  table_rows: 512,
  table_width: 4,
  width: 16,
  hidden: 24,
  blocks: 1,
  rerank: 4,
  batch_words: 0,
  learning_rate: 0.01,
  table_learning_rate: 0.03,
};

/** The same as words of a command line. */
export function words(parameters) {
  return Object.entries(parameters).map(([name, value]) => `${name}=${value}`);
}
