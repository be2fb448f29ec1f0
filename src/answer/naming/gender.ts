import type { Mention } from "../../core/entity.js";
import { genderOfGivenName } from "../../lang/given-names.js";
import { genderOfNoun, nameWordsOf, titleOf } from "../../lang/names.js";
import type { Phrase } from "../../lang/phrase.js";
import type { Use } from "../../lang/pronouns.js";
import { plainForm } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";

export type Gender = Use["gender"];

const LETTER = { male: "m", female: "f" } as const;

/** None for a word such as "they", or the German "sein", that does not settle it. */
export function genderOfPronoun({ nodes, head }: Mention, lexicon: Lexicon): Gender {
  const uses = (nodes.length === 1 && lexicon.usesOf(head)) || [];
  return uses.every(({ gender }) => gender === uses[0].gender) ? uses[0]?.gender : undefined;
}

/** What a person's title, given name or noun says. A ship may bear a man's name, and "King" alone is a surname. */
export function genderOfPhrase({ mention, kind, words, head, isCoordination }: Phrase, { language }: Lexicon): Gender {
  if (isCoordination || (mention.entity.type ?? "person") !== "person") return undefined;
  const forms = words.map((word) => plainForm(word).replace(/\.$/, ""));
  const told =
    kind === "description" || nameWordsOf(language).articles.has(forms[0])
      ? genderOfNoun(plainForm(head), language)
      : forms.length > 1 && titleOf(forms[0], language)?.gender;
  // Alone or after a title, a given name may be a surname: "Dr Grace".
  const given = kind === "name" && forms.length > 1 ? genderOfGivenName(forms[0]) : undefined;
  return (told && LETTER[told]) || given || undefined;
}

/**
 * The gender whose pronouns a name suits: its own, else that of nearly all pronouns, or of the first and most of them.
 * Null if the pronouns differ and nothing decides.
 */
export function genderOfEntity(mentions: Mention[], name: Phrase | undefined, lexicon: Lexicon): Gender | null {
  const own = name && genderOfPhrase(name, lexicon);
  const genders = mentions.flatMap((mention) => genderOfPronoun(mention, lexicon) ?? []);
  if (own || genders.length === 0) return own;
  const shareOf = (gender: Gender) => genders.filter((other) => other === gender).length / genders.length;
  return [...new Set(genders)].find((gender, at) => shareOf(gender) >= (at === 0 ? 1 / 2 : 3 / 4)) ?? null;
}
