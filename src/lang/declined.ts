/** What the Slavic and Baltic languages share: names have cases, which only a dictionary could form. */
import { type Grammar, isNominativeByTag, isThirdPersonSubject } from "./grammar.js";
import { type Phrase, spell, type WordFacts } from "./phrase.js";
import { plainForm, wordAt } from "./words.js";

/** For each gender, the endings that only a singular's nominative has, and those of the words before it. */
export type Nominatives = Record<"m" | "f", { noun: RegExp; modifier: RegExp }>;

/**
 * Only "he" and "she" are replaced, and only by a phrase that is surely in the nominative.
 * @param oblique The endings that no nominative has.
 * @param own The possessive that belongs to the subject of its own sentence.
 */
export function subjectsOnly(nominatives: Nominatives, oblique: RegExp, own: RegExp): Grammar {
  function isNominative({ words, head, kind, mention }: Phrase, gender: "m" | "f", lexicon: WordFacts): boolean {
    const { noun, modifier } = nominatives[gender];
    // What follows the head keeps its own case, but every word of a person's name is declined.
    const declined =
      kind === "name" && (mention.entity.type ?? "person") === "person"
        ? words
        : words.slice(0, words.indexOf(head) + 1);
    return declined.every((word) => {
      const form = plainForm(word);
      const isModifier = word !== declined.at(-1) && lexicon.classOf(word) !== "PROPN";
      return (
        isNominativeByTag(word) ?? ((noun.test(form) || (isModifier && modifier.test(form))) && !oblique.test(form))
      );
    });
  }

  return {
    replace(site) {
      const { first, uses, label, lexicon } = site;
      const [{ plural, gender }] = uses;
      const { phrase, pieces } = label;
      if (!isThirdPersonSubject(site) || plural || (gender !== "m" && gender !== "f")) return undefined;
      if (!phrase || phrase.isCoordination || pieces.some(({ text }) => own.test(text))) return undefined;
      // A pronoun leans on the verb before it, where a name would not stand.
      if (["VERB", "AUX"].includes(lexicon.classOf(wordAt(first, -1)))) return undefined;
      return isNominative(phrase, gender, lexicon) ? { text: spell(pieces) } : undefined;
    },

    usesOf: () => [],

    baseForms({ words, head }, lexicon) {
      const isOblique = oblique.test(plainForm(head)) || lexicon.classOf(wordAt(words[0], -1)) === "ADP";
      return (isNominativeByTag(head) ?? !isOblique) ? new Map() : undefined;
    },
  };
}
