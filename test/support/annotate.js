import { textDocument } from "../../dist/src/text/sources/read.js";
import { tokenize } from "../../dist/src/text/splitting/tokenize.js";

/** A tokenized document of raw text. */
export function tokenized(text, options = {}, id = undefined) {
  const document = textDocument(text, id);
  tokenize(document, { language: "auto", line_breaks: "auto", ...options });
  return document;
}

/**
 * A document as a model would leave it, from text such as "[[her]1 ^brother]2". The number names the entity, and `^`
 * marks a head that is not the last word. "ran{VERB}" gives a word its predicted class, and "]2@0.6" a mention its
 * probability.
 */
export function annotated(marked, id = undefined, options = {}) {
  const [open, spans, classes] = [[], [], new Map()];
  let text = "";
  for (const piece of marked.split(/(\[|\]\d+(?:@\d\.\d+)?|\^|\{[A-Z]+(?: possessive)?\})/)) {
    if (piece === "[") open.push({ start: text.length });
    else if (piece === "^") open.at(-1).head = text.length;
    else if (/^\{[A-Z]/.test(piece)) classes.set(text.length, piece.slice(1, -1));
    else if (/^\]\d/.test(piece)) spans.push({ ...open.pop(), end: text.length, label: piece });
    else text += piece;
  }
  const document = tokenized(text, options, id);
  const words = document.sentences.flatMap((sentence) => sentence.words);
  for (const word of words) word.wordClass = classes.get(word.range[1]);
  const entities = new Map();
  for (const { start, end, head, label } of spans) {
    const [entity, probability] = label.split("@");
    const nodes = words.filter((word) => word.range[0] >= start && word.range[1] <= end);
    if (!entities.has(entity)) entities.set(entity, document.addEntity());
    const mention = entities
      .get(entity)
      .addMention(nodes, nodes.find(({ range }) => range[0] === head) ?? nodes.at(-1));
    if (probability) mention.probability = Number(probability);
  }
  return document;
}

/** CoNLL-U with a fused token, a discontinuous mention and a zero. */
export const ZERO_AND_GAP = `# newdoc id = mar
# global.Entity = eid-etype-head-other
1 Ana Entity=(e1-person-1)
2 fue Entity=(e2[1/2]--1)
3-4 al _
3 a _
4 el Entity=(e3--2
5 mar Entity=(e2[2/2]--1)e3)|SpaceAfter=No
6 . _

0.1 _ Entity=(e1-person-1)
1 Nadó SpaceAfter=No
2 . _

`.replace(/^(\d\S*) (\S+) /gm, `$1\t$2${"\t_".repeat(7)}\t`);
