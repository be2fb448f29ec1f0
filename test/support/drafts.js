import { Document } from "../../dist/src/core/document.js";
import { annotate, compareSpans } from "../../dist/src/model/common/spans.js";
import { peopleRules } from "../../dist/src/people/index.js";
import { tokenize } from "../../dist/src/text/splitting/tokenize.js";

const TYPES = ["", "person", "place"];

/**
 * What a network that joins everybody would make of a text whose mentions stand in braces: each mention most likely
 * goes with the one before it. A capitalised word of a mention is a proper noun, unless it is a pronoun.
 */
export function draftOf(marked, language = "en") {
  const document = new Document();
  document.text = marked.replace(/[{}]/g, "");
  tokenize(document, { language });
  const items = document.sentences.flatMap(({ words }) => words);
  const spans = [...marked.matchAll(/\{([^{}]+)\}/g)].map(({ 1: { length }, index }, i) => {
    const from = index - 2 * i;
    const inside = items.flatMap(({ range }, at) => (range[0] < from + length && range[1] > from ? [at] : []));
    const [start, end] = [inside[0], inside.at(-1)];
    for (const at of inside) {
      const isPronoun = /^(?:i|my|me|you|your|he|she|we|they|ich|du|sie|je|tu|yo|tú|ik|jij|jeg|eu|io|én)$/i.test(
        items[at].form,
      );
      items[at].wordClass = isPronoun ? "PRON" : /^\p{Lu}/u.test(items[at].form) ? "PROPN" : undefined;
    }
    const earlier = Array.from({ length: Math.min(i, 8) }, (_, back) => ({
      index: i - 1 - back,
      probability: 0.3 / 1.5 ** back,
    }));
    const antecedents = [...earlier, { index: i, probability: i ? 0.01 : 1 }];
    return { start, end, head: end, entity: 0, probability: 0.9, antecedents, types: Float32Array.of(0, 1, 0) };
  });
  const text = { document, items, bounds: [] };
  const settings = { isStyleNamed: false, linking: "entity", calibrate: (p) => p, threshold: 0 };
  return { text, spans: spans.sort(compareSpans), types: TYPES, ...settings };
}

/** The `classes` of words, from the words of each class: `{ VERB: "met came" }`. */
export function classesOf(tagged) {
  return Object.fromEntries(
    Object.entries(tagged).flatMap(([tag, forms]) => forms.split(" ").map((form) => [form, tag])),
  );
}

/** As `draftOf`, but `classes` overrule the guessed parts of speech. */
export function taggedDraftOf(marked, classes, language) {
  const draft = draftOf(marked, language);
  for (const item of draft.text.items) item.wordClass = classes[item.form] ?? item.wordClass;
  return draft;
}

/**
 * The document after the stage. With `links`, the network is sure of those antecedents, by place, and sees no others.
 * `classes` gives other words their parts of speech.
 */
export function revised(marked, { language, cast, links, classes = {}, ...changes } = {}) {
  const draft = { ...draftOf(marked, language), ...changes };
  for (const item of draft.text.items) item.wordClass ??= classes[item.form];
  for (const [i, span] of links ? draft.spans.entries() : [])
    span.antecedents = [{ index: links[i] ?? i, probability: 1 }];
  const { spans, quotations } = peopleRules({ cast }).revise(draft);
  annotate(draft.text, spans, true, draft.types);
  return Object.assign(draft.text.document, { quotations });
}

/** Each entity as its mentions' words, such as "Ann I my". */
export function entitiesOf(marked, options) {
  return revised(marked, options).entities.map(({ mentions }) => mentions.join(" "));
}
