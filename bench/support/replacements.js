// Judges replacements, mentions' kinds and the names of things against the gold coreference that CorefPredict sets aside.
import { Reading } from "../../dist/src/answer/chains.js";

const spanOf = ({ sentence, first, last }) => `${sentence.index} ${first.index} ${last.index}`;
const goldEntities = ({ gold }) => new Map(gold.mentions.map((mention) => [spanOf(mention), mention.entity]));

/**
 * A replacement is right if the gold entity of its pronoun has the inserted phrase's mention, or another with the
 * same head noun or last name. It is not judged if the gold has neither the pronoun nor the phrase: LitBank has no things.
 * @param replace Gives the replacements of a reading.
 */
export function judge(document, replace) {
  if (document.question) return judgeQuestion(document, replace);
  const [reading, gold] = [new Reading(document), new Reading(document.gold)];
  const entities = goldEntities(document);
  const keyOf = (word, { isCoordination }) => `${word.form.toLowerCase()} ${isCoordination}`;
  const bySentence = document.gold.mentionsBySentence();
  const keysOf = (mention) => {
    const phrase = gold.names.phraseOf(mention);
    if (!phrase) return [];
    // "defence minister Anne Strøm" has its own name, and "Anne's brother" another's.
    const inner = bySentence[mention.sentence.index].filter(
      ({ entity, first, last }) =>
        entity !== mention.entity && mention.nodes.includes(first) && mention.nodes.includes(last),
    );
    const isOwn = (word) => phrase.isCoordination || !inner.some(({ nodes }) => nodes.includes(word));
    const names = mention.nodes.filter((word) => /^\p{Lu}/u.test(word.form) && isOwn(word));
    return [phrase.head, ...names].map((word) => keyOf(word, phrase));
  };
  const known = new Map(gold.chains.map(({ entity, mentions }) => [entity, new Set(mentions.flatMap(keysOf))]));
  const replacements = replace(reading);
  return replacements.flatMap((replacement) => {
    const { mention, source } = replacement;
    const [own, other] = [entities.get(spanOf(mention)), source && entities.get(spanOf(source))];
    if (!source || (!own && !other)) return [];
    const phrase = reading.names.phraseOf(source);
    // "Mr" and "John" are many people's.
    const key = keyOf(phrase.kind === "name" ? phrase.words.at(-1) : phrase.head, phrase);
    return [{ ...replacement, isRight: own === other || known.get(own)?.has(key) === true }];
  });
}

/** A replacement of GAP's pronoun is right if it shares a word with the referent, and no fewer than with the other candidate. */
function judgeQuestion(document, replace) {
  const { text, question } = document;
  const wordsOf = (name) =>
    new Set(
      name
        .toLowerCase()
        .match(/[\p{L}\p{N}]{2,}/gu)
        ?.filter((word) => word !== "the"),
    );
  const asked = replace(new Reading(document)).filter(({ first }) => first.range[0] === question.pronoun[0]);
  return asked.map((replacement) => {
    const inserted = wordsOf(replacement.text);
    const shared = (isReferent) =>
      Math.max(
        0,
        ...question.candidates
          .filter((candidate) => candidate[2] === isReferent)
          .map(([start, end]) => [...wordsOf(text.slice(start, end))].filter((word) => inserted.has(word)).length),
      );
    return { ...replacement, isRight: shared(true) > 0 && shared(true) >= shared(false) };
  });
}

/** How many personal pronouns of the third person the gold links to a name or a description. */
export function countPronouns({ gold, question }) {
  if (question) return 1;
  const { chains, names } = new Reading(gold);
  const isThird = (mention) =>
    mention.nodes.length === 1 && names.lexicon.usesOf(mention.head)?.some(({ person }) => person === 3);
  const named = chains.filter(({ name }) => name.kind === "name" || name.kind === "description");
  return named.flatMap(({ mentions }) => mentions.filter(isThird)).length;
}

/** For each predicted mention with a gold one's span, whether its kind is what the gold head's UPOS says. */
export function judgeKinds(document) {
  if (!document.gold) return [];
  const { names } = new Reading(document);
  const gold = new Map(document.gold.mentions.map((mention) => [spanOf(mention), mention]));
  return document.mentions.flatMap((mention) => {
    const twin = gold.get(spanOf(mention));
    if (!twin || twin.isZero || twin.head.upos === "_") return [];
    const { upos } = twin.head;
    const isPronoun = upos === "PRON" || (upos === "DET" && twin.nodes.length === 1);
    return [names.kindOf(mention) === (isPronoun ? "pronoun" : upos === "PROPN" ? "name" : "description")];
  });
}

/** The precision and recall, as in B³, of each name of a place or a thing that has a gold mention's span. Times are left out. */
export function judgeThings(document) {
  if (!document.gold) return [];
  const gold = goldEntities(document);
  const names = document.mentions
    .filter(({ head, entity }) => head.wordClass === "PROPN" && !/person|animal|time/.test(entity.type))
    .map((mention) => ({ ours: mention.entity, theirs: gold.get(spanOf(mention)) }))
    .filter(({ theirs }) => theirs);
  return names.map((name) => {
    const sharing = (...sides) => names.filter((other) => sides.every((side) => other[side] === name[side])).length;
    const both = sharing("ours", "theirs");
    return { precision: both / sharing("ours"), recall: both / sharing("theirs") };
  });
}
