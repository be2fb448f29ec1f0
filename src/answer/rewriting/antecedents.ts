import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import { nameWordsOf } from "../../lang/names.js";
import type { Phrase } from "../../lang/phrase.js";
import { opensSentence, plainForm, wordAt } from "../../lang/words.js";
import type { Chain } from "../chains.js";
import { citationForms } from "../naming/base-forms.js";
import type { Names, Wording } from "../naming/entity-names.js";
import { SHORT } from "../naming/phrases.js";

/** The links that lie between a mention and a name. */
export interface Path {
  /** The probability of the weakest, and of them all. */
  weakest: number;
  product: number;
  leastMargin: number;
}

/** What a mention may be replaced by, and what joins the two. */
export interface Antecedent extends Path {
  /** None for a speaker whose name is not in the text. */
  phrase?: Phrase;
  /** The nearest name or description of the entity, which may be another form of `phrase`. */
  nearest?: Phrase;
  /** Whether `phrase` is the entity's usual name in this document. */
  isUsual: boolean;
}

const NO_LINK: Path = { weakest: 1, product: 1, leastMargin: 1 };
/** A name whose link to an entity's usual one is less sure than this may be somebody else's, and so stands for itself. */
const SAME_BEARER = 0.9;

/** A file's mentions have no margin. What their entity lacks is then taken to be one rival's. */
export function marginOf({ probability = 1, margin }: Mention): number {
  return margin ?? (2 * probability - 1) / Math.max(probability, 1 - probability);
}

function antecedent({ weakest, product, leastMargin }: Path, phrase?: Phrase, nearest?: Phrase): Antecedent {
  return { weakest, product, leastMargin, phrase, nearest, isUsual: false };
}

function extended({ weakest, product, leastMargin }: Path, mention: Mention): Path {
  const { probability = 1 } = mention;
  return {
    weakest: Math.min(weakest, probability),
    product: product * probability,
    leastMargin: Math.min(leastMargin, marginOf(mention)),
  };
}

/** For each mention of a chain that has one, its entity's name, or a description if there is no name. */
export function antecedentsOf({ mentions, wordings, isNamed }: Chain, names: Names): Map<Mention, Antecedent> {
  if (wordings.length === 0 && isNamed)
    return new Map(mentions.map((mention) => [mention, antecedent(extended(NO_LINK, mention))]));
  return wordings.length > 0 ? byNames(mentions, wordings, names) : byDescriptions(mentions, names);
}

function byNames(mentions: Mention[], wordings: Wording[], names: Names): Map<Mention, Antecedent> {
  const isCited = (phrase: Phrase) => citationForms(phrase, names.lexicon) !== undefined;
  const usual = wordings[0].phrases.find(isCited);
  if (!usual) return new Map();
  const phrases = mentions.map((mention) => {
    const phrase = names.phraseOf(mention);
    const isApt =
      phrase?.kind === "name" && (phrase === usual || !(names.phrases.isOffice(phrase) || isAside(phrase, usual)));
    return isApt ? phrase : undefined;
  });
  const first = phrases.find(Boolean);
  const found = follow(mentions, phrases, names, 1, (phrase) => {
    // A name that merely repeats another is right even if the model was unsure of it.
    if (areForms(phrase, usual)) return antecedent(NO_LINK, usual, phrase);
    const path = extended(NO_LINK, (phrase === first ? usual : phrase).mention);
    const isSameBearer = path.weakest >= SAME_BEARER || !isCited(phrase);
    return isSameBearer ? antecedent(path, usual, phrase) : antecedent(NO_LINK, phrase, phrase);
  });
  for (const [mention, own] of found) {
    // "Marta said that Marta Quill would come" reads as if there were two.
    const { nearest } = own;
    const isBeside = nearest?.mention.sentence === mention.sentence && nearest.head.index < mention.head.index;
    if (isBeside && isCited(nearest)) own.phrase = nearest;
    else own.isUsual = own.phrase === usual;
  }
  return found;
}

/** Whether a name or a description is given in brackets beside the usual one: "Lisbon (Portuguese: Lisboa)". */
function isAside({ head }: Phrase, usual: Phrase): boolean {
  if (head.sentence !== usual.head.sentence) return false;
  const between = head.sentence.words.slice(usual.head.ord, head.ord);
  return /^[(（]$/.test(between.findLast(({ form }) => /^[()（）]$/.test(form))?.form ?? "");
}

/** Whether one name has all the words of the other, but for the ending of a case. */
export function areForms(a: Phrase, b: Phrase): boolean {
  if (a.isCoordination !== b.isCoordination) return false;
  const isShorter = a.words.length <= b.words.length;
  const longer = (isShorter ? b : a).words.map(plainForm);
  const isAlike = (x: string, y: string) =>
    x === y || (Math.min(x.length, y.length) > 3 && x.replace(/s$/, "") === y.replace(/s$/, ""));
  return (isShorter ? a : b).words.every((word) => longer.some((other) => isAlike(plainForm(word), other)));
}

/** A description is used as it first stood: "the old ferryman", though "the ferryman" is nearer. */
function byDescriptions(mentions: Mention[], names: Names): Map<Mention, Antecedent> {
  const opening = names.phraseOf(mentions[0]);
  const phrases = mentions.map((mention, at) => {
    const phrase = names.phraseOf(mention);
    if (phrase?.kind !== "description" || !canName(phrase, names) || (opening && isAside(phrase, opening)))
      return undefined;
    return isPredicate(mention, mentions[at - 1], names) || isFrontedRole(mention, names) ? undefined : phrase;
  });
  const firstWithHead = new Map<string, Phrase>();
  // A heading in capitals does not show how a word is spelled, and one without an article not that it needs one.
  const isPoor = ({ head, words }: Phrase) => names.lexicon.isInCapitals(head) || words.length === 1;
  return follow(mentions, phrases, names, 0, (phrase) => {
    const key = `${plainForm(phrase.head)} ${phrase.isCoordination}`;
    const earlier = firstWithHead.get(key);
    const chosen = earlier && !isPoor(earlier) && recalls(phrase, earlier, names) ? earlier : phrase;
    firstWithHead.set(key, chosen);
    return antecedent(NO_LINK, chosen, phrase);
  });
}

/** "This old ferryman" surely is the earlier one, but "the new ferryman" may be another, and "ferrymen" are all of them. */
function recalls({ words, head }: Phrase, earlier: Phrase, { lexicon }: Names): boolean {
  const { language } = lexicon;
  if (words[0] === head) return !language.words.looksPlural?.(plainForm(head));
  const opener = plainForm(words[0]);
  const isArticle = nameWordsOf(language).articles.has(opener) || language.names.indefiniteArticle?.test(opener);
  if (!isArticle && /^(?:DET|PRON)$/.test(lexicon.classOf(words[0]))) return true;
  const modifiers = words.slice(Number(Boolean(isArticle)), words.indexOf(head));
  return modifiers.every((word) => earlier.words.some((own) => plainForm(own) === plainForm(word)));
}

/**
 * Gives each mention without a phrase what the nearest phrase before it stands for.
 * @param reach How many sentences before the first phrase a pronoun may stand: "Before she left, Helena locked up".
 */
function follow(
  mentions: Mention[],
  phrases: (Phrase | undefined)[],
  names: Names,
  reach: number,
  choose: (phrase: Phrase) => Antecedent,
): Map<Mention, Antecedent> {
  const found = new Map<Mention, Antecedent>();
  let last: Antecedent | undefined;
  for (const [at, mention] of mentions.entries()) {
    const nearest = phrases[at];
    if (!nearest) {
      last &&= antecedent(extended(last, mention), last.phrase, last.nearest);
      if (last) found.set(mention, last);
      continue;
    }
    const isFirst = !last;
    last = choose(nearest);
    let path = NO_LINK;
    for (let back = at - 1; isFirst && mention.sentence.index - mentions[back]?.sentence.index <= reach; back--) {
      path = extended(path, mentions[back + 1]);
      found.set(mentions[back], antecedent(path, last.phrase, nearest));
    }
  }
  // "Tom is Tom" says nothing.
  for (const [at, mention] of mentions.entries()) {
    if (at > 0 && isPredicate(mention, mentions[at - 1], names)) {
      if (phrases[at]) found.delete(mentions[at - 1]);
      found.delete(mention);
    }
  }
  return found;
}

/** Whether a description can stand for its entity elsewhere. A clause cannot, nor can "no student". */
function canName(phrase: Phrase, { lexicon }: Names): boolean {
  const { words, head, isCoordination } = phrase;
  const isNoun = ["NOUN", "PROPN", "_"].includes(lexicon.classOf(head)) || isCoordination;
  const opener = words[Number(lexicon.classOf(words[0]) === "ADV")]; // "too many"
  const isShort = words.length <= (isCoordination ? 3 : 2) * SHORT;
  return (
    isNoun &&
    isShort &&
    (lexicon.language.words.copula === "last" || !words.some((word) => lexicon.classOf(word) === "AUX")) &&
    ![opener, head].some((word) => lexicon.language.words.quantifiers.has(plainForm(word))) &&
    citationForms(phrase, lexicon) !== undefined
  );
}

/** "As a cook, she" is about somebody who has another name. */
function isFrontedRole({ first, last }: Mention, { lexicon }: Names): boolean {
  const marker = wordAt(first, -1);
  const isMarked = marker && opensSentence(marker) && lexicon.language.words.roleMarkers.has(plainForm(marker));
  return Boolean(isMarked) && wordAt(last, 1)?.form === ",";
}

function withoutBrackets(words: Node[]): Node[] {
  let depth = 0;
  return words.filter(({ form }) => {
    if (/^[(（]$/.test(form)) depth++;
    const isOutside = depth === 0;
    if (/^[)）]$/.test(form) && depth > 0) depth--;
    return isOutside && !/^[)）]$/.test(form);
  });
}

/** Whether a mention says what the one before it is: "she is a teacher", "he works as a cook", "Tom, the baker". */
function isPredicate(mention: Mention, subject: Mention | undefined, { lexicon }: Names): boolean {
  if (subject?.sentence !== mention.sentence || (mention.nodes.length === 1 && lexicon.usesOf(mention.head)))
    return false;
  const { roleMarkers, linking, reflexives, copula } = lexicon.language.words;
  if (roleMarkers.has(plainForm(wordAt(mention.first, -1)))) return true;
  const between = withoutBrackets(mention.sentence.words.slice(subject.last.ord, mention.first.ord - 1));
  const isLinking = (word: Node) =>
    lexicon.classOf(word) === "AUX" || linking.has(plainForm(word)) || /^[—–,]$/.test(word.form);
  if (copula === "last") return between.length < 2;
  // "When he woke, Bruno" has a comma too, but a verb before it.
  const isPlain = between.every(
    (word) => isLinking(word) || /^(?:ADV|PART)$/.test(lexicon.classOf(word)) || reflexives.has(plainForm(word)),
  );
  if (between.length === 1 && between[0].form === ",") return !lexicon.usesOf(subject.head);
  return isPlain && (between.some(isLinking) || (between.length === 0 && copula === "optional"));
}
