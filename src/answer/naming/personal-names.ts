import type { Node } from "../../core/node.js";
import { genderOfGivenName } from "../../lang/given-names.js";
import { NAME_JOINERS, nameWordsOf, type Title, titleOf } from "../../lang/names.js";
import { opensSentence, plainForm, wordAt, wordSet } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";
import { touch } from "./base-forms.js";

/** As the lists of titles spell it. */
export const formOf = (word: Node) => plainForm(word).replace(/\.$/, "");

export function titleAt(word: Node, { language }: Lexicon): Title | undefined {
  return titleOf(formOf(word), language);
}

/** Whether the word is a title before a name, as in "Frau Brandl". */
export function isCourtesyTitle(word: Node, lexicon: Lexicon): boolean {
  const { courtesyTitles } = nameWordsOf(lexicon.language);
  return courtesyTitles.has(formOf(word)) && lexicon.classOf(wordAt(word, 1)) === "PROPN";
}

/** The "Dear" that opens a letter. */
export function isSalutation(word: Node, { language }: Lexicon): boolean {
  const form = plainForm(word);
  return language.dialogue.salutations.has(form) && nameWordsOf(language).endearments.has(form);
}

/** Whether a word says what the office before it is of: the "России" of "президент России Борис Ельцин". */
function isRealm(word: Node, core: Node, lexicon: Lexicon): boolean {
  const pair = `${word.form} ${wordAt(word, 1)?.form}`;
  if (!lexicon.language.names.officeGenitive?.test(pair) || genderOfGivenName(plainForm(word))) return false;
  if (titleAt(word, lexicon) || !/^(?:NOUN|PROPN|ADJ)$/.test(lexicon.classOf(wordAt(word, -1)))) return false;
  // A model may take it for the head, but nobody's given name is an abbreviation.
  return word.index < core.index || (word === core && /\p{Lu}{2}$/u.test(word.form));
}

/** Whether the word is one of the language's own titles, and has a capital only because it opens its sentence. */
export function isSmallTitle(word: Node, { language: { names } }: Lexicon): boolean {
  const isOwn = (list: string) => wordSet(list).has(formOf(word));
  return names.hasSmallTitles && opensSentence(word) && Object.values(names.titles).some(isOwn);
}

/**
 * What a reader calls a person who was introduced with an employer, an office or a home: "Ann Lee" for "Norvane's CEO
 * Ann Lee of Hull". A title stays, and so does an office before a surname: "Sir Tom Reed", "President Reed".
 * @param core A word that is surely in the name, or the office that heads it.
 * @param endsInOther Whether the last words are another entity's name, as in "Governor of New South Wales".
 */
export function personalName(words: Node[], core: Node, lexicon: Lexicon, endsInOther: boolean): Node[] {
  const { offices, roles } = lexicon.language.names;
  const { courtesyTitles, titles } = nameWordsOf(lexicon.language);
  const isOwn = (word?: Node) =>
    word !== undefined &&
    lexicon.classOf(word) === "PROPN" &&
    ![offices, titles].some((list) => list.has(formOf(word))) &&
    !NAME_JOINERS.has(word.form);
  const isOffice = (word: Node) =>
    offices.has(formOf(word)) ||
    (roles.has(formOf(word)) && !isOwn(wordAt(word, -1)) && isOwn(wordAt(word, 2))) ||
    (lexicon.classOf(word) === "NOUN" && !titles.has(formOf(word)));

  // The "in" of "Han Jae-in" is none.
  const isAdposition = (word: Node) => lexicon.classOf(word) === "ADP" && !touch(wordAt(word, -1), word);

  const end = words.findIndex((word) => word.index > core.index && isAdposition(word));
  const main = end < 0 ? words : words.slice(0, end);
  const owner = main.findLastIndex((word, at) => /^'s?$/.test(plainForm(word)) && main.slice(at).some(isOwn));
  const salutation = words.findLastIndex((word, at) => at < words.length - 1 && isSalutation(word, lexicon));
  const realm = words.findLastIndex((word, at) => at < words.length - 1 && isRealm(word, core, lexicon));
  let name = words.slice(Math.max(owner, salutation, realm) + 1);
  const office = name.findLastIndex((word, at) => isOffice(word) && isOwn(name[at + 1]));
  if (office >= 0) {
    const form = formOf(name[office]);
    const stays = courtesyTitles.has(form) || (titles.has(form) && !isOwn(name[office + 2]));
    // "Vice President Reed" is no president, so an office stays only if it stands alone.
    const isQualified = office > 0 && !courtesyTitles.has(form);
    name = name.slice(stays && !isQualified ? office : office + 1);
  }
  // "Secretary of State Ann Lee" is left with its last words, and "Mary of Guise" with them all.
  const of = name.findIndex(isAdposition);
  if (of > 1 && isOwn(name[of - 1]) && name.slice(0, of - 1).some(isOwn)) return name.slice(0, of);
  const isFollowed = of > 0 && offices.has(formOf(name[of - 1])) && name.length - of > 3 && !endsInOther;
  const isSure = isFollowed && (lexicon.classOf(name[of + 1]) !== "DET" || genderOfGivenName(plainForm(name.at(-2))));
  return isSure ? name.slice(-2) : name;
}
