import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import type { Phrase } from "../../lang/phrase.js";
import { plainForm, wordAt } from "../../lang/words.js";
import type { Chain } from "../chains.js";
import { citationForms } from "../naming/base-forms.js";
import type { Names } from "../naming/entity-names.js";
import { SHORT } from "../naming/phrases.js";

/** What a mention may be replaced by, and how sure it is that the two are one entity. */
export interface Antecedent {
  /** None for a speaker whose name is not in the text. */
  phrase?: Phrase;
  /** The nearest name or description of the entity, which may be another form of `phrase`. */
  nearest?: Phrase;
  probability: number;
}

/** The antecedent of each mention of a chain that has one. */
export function antecedentsOf({ mentions, name }: Chain, names: Names): Map<Mention, Antecedent> {
  const [usual] = names.namesOf(mentions);
  const phrases = mentions.map((mention, at) => {
    const phrase = names.phraseOf(mention);
    if (usual) return phrase?.kind === "name" ? phrase : undefined;
    return phrase && canName(phrase, names) && !isPredicate(mention, mentions[at - 1], names) ? phrase : undefined;
  });
  const proper = usual?.phrases.find((phrase) => citationForms(phrase, names.lexicon));
  const found = new Map<Mention, Antecedent>();
  const sureness = ({ probability = 1 }: Mention) => probability;
  if (usual && !proper) return found;
  if (!usual && name.kind === "name") {
    return new Map(mentions.map((mention) => [mention, { probability: sureness(mention) }]));
  }

  // A description is used as it first stood: "the old ferryman", though "the ferryman" is nearer.
  const firstWithHead = new Map<string, Phrase>();
  let antecedent: Antecedent | undefined;
  let weakest = 1;
  for (const [at, mention] of mentions.entries()) {
    const phrase = phrases[at];
    if (!phrase) {
      weakest = Math.min(weakest, sureness(mention));
      if (!antecedent) continue;
      // "Marta said that Marta Quill would come" reads as if there were two.
      const { nearest } = antecedent;
      const isBeside =
        proper && nearest?.mention.sentence === mention.sentence && citationForms(nearest, names.lexicon);
      const probability = Math.min(weakest, antecedent.probability);
      found.set(mention, { phrase: isBeside ? nearest : antecedent.phrase, nearest, probability });
      continue;
    }
    const key = `${plainForm(phrase.head)} ${phrase.isCoordination}`;
    const earlier = firstWithHead.get(key);
    if (!earlier || names.lexicon.isInCapitals(earlier.head)) firstWithHead.set(key, phrase);
    const chosen = proper ?? (firstWithHead.get(key) as Phrase);
    // A name that merely repeats another is right even if the model was unsure of it.
    const probability = chosen.words.some(({ form }) => form === phrase.head.form) ? 1 : sureness(mention);
    if (!antecedent) {
      // The pronouns before it: "Before she left, Helena watered the plants".
      weakest = sureness(mention);
      for (
        let back = at - 1;
        back >= 0 && mention.sentence.index - mentions[back].sentence.index <= (proper ? 1 : 0);
        back--
      ) {
        found.set(mentions[back], { phrase: chosen, nearest: phrase, probability: weakest });
        if (back > 0) weakest = Math.min(weakest, sureness(mentions[back]));
      }
    }
    [antecedent, weakest] = [{ phrase: chosen, nearest: phrase, probability }, 1];
  }
  if (proper) for (const mention of ofOtherGender(mentions, names)) found.delete(mention);
  // "Tom is Tom" says nothing.
  for (const [at, mention] of mentions.entries()) {
    if (at > 0 && isPredicate(mention, mentions[at - 1], names)) {
      if (phrases[at]) found.delete(mentions[at - 1]);
      found.delete(mention);
    }
  }
  return found;
}

/** A name that is linked to a he and to a she suits only one of them: the more frequent, or else the first. */
function ofOtherGender(mentions: Mention[], { lexicon }: Names): Mention[] {
  const byGender = new Map<string, Mention[]>();
  for (const mention of mentions) {
    const uses = mention.nodes.length === 1 ? lexicon.usesOf(mention.head) : undefined;
    const gender = uses?.[0]?.gender;
    if (!gender || uses.some((use) => use.gender !== gender)) continue;
    if (!byGender.get(gender)?.push(mention)) byGender.set(gender, [mention]);
  }
  return [...byGender.values()]
    .sort((a, b) => b.length - a.length)
    .slice(1)
    .flat();
}

/** Whether a description can stand for its entity elsewhere. A clause cannot, nor can "no student". */
function canName(phrase: Phrase, { lexicon }: Names): boolean {
  const { words, head, isCoordination } = phrase;
  const isNoun = ["NOUN", "PROPN", "_"].includes(lexicon.classOf(head)) || isCoordination;
  const isShort = words.length <= (isCoordination ? 3 : 2) * SHORT;
  return (
    isNoun &&
    isShort &&
    !lexicon.language.words.quantifiers.has(plainForm(words[0])) &&
    citationForms(phrase, lexicon) !== undefined
  );
}

/** Whether a mention says what the one before it is: "she is a teacher", "he works as a cook", "Tom, the baker". */
function isPredicate(mention: Mention, subject: Mention | undefined, { lexicon }: Names): boolean {
  if (subject?.sentence !== mention.sentence || (mention.nodes.length === 1 && lexicon.usesOf(mention.head)))
    return false;
  const { roleMarkers, linking, reflexives, copula } = lexicon.language.words;
  if (roleMarkers.has(plainForm(wordAt(mention.first, -1)))) return true;
  const between = mention.sentence.words.slice(subject.last.ord, mention.first.ord - 1);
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
