import fc from "fast-check";
import { Random } from "../../dist/src/core/random.js";
import { conllu, documents, HEADER } from "./corpora.js";

/** A response with mistakes of every kind: mentions missed, cut, given another head or entity, or moved to other zeros. */
function respond(key, random) {
  const response = key.clone();
  const { mentions } = response;
  const twins = new Map(response.entities.map((entity) => [entity, response.addEntity()]));
  const entities = [...twins.values()];
  const pick = (items) => items[random.below(items.length)];
  for (const mention of mentions) {
    const empties = mention.sentence.nodes.filter((node) => node.isEmpty);
    const mistake = random.below(8);
    let { nodes, head } = mention;
    if (mistake === 0) continue;
    if (mistake === 1) nodes = nodes.filter((node) => node.index >= head.index);
    if (mistake === 2) head = pick(nodes);
    if (mistake === 3 && empties.length > 0) [head] = nodes = [pick(empties)];
    (mistake > 5 ? pick(entities) : twins.get(mention.entity)).addMention(nodes, head);
  }
  response.entities = entities;
  return response;
}

/** Arbitrary pairs of a key document and a response to it. */
export const pairs = fc
  .tuple(documents({ overlaps: false }), fc.nat())
  .map(([key, seed]) => [key, respond(key, new Random(seed))]);

/** CoNLL-U with a document for each string. A character is a word: `.` for no mention, or else its entity's name. */
export function withEntities(...labelled) {
  const word = (label, document) => (label === "." ? "w" : `w//Entity=(e${document}${label})`);
  const sentence = (labels, document) => [...labels].map((label) => word(label, document)).join(" ");
  return labelled
    .map((labels, at) => conllu(`# newdoc id = d${at}`, HEADER, `# sent_id = s${at}`, sentence(labels, at)))
    .join("");
}
