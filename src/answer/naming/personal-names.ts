import type { Node } from "../../core/node.js";
import { nameWordsOf, type Title, titleOf } from "../../lang/names.js";
import { plainForm } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";

/** As the lists of titles spell it. */
export const formOf = (word: Node) => plainForm(word).replace(/\.$/, "");

export function titleAt(word: Node, { language }: Lexicon): Title | undefined {
  return titleOf(formOf(word), language);
}

/** The "Dear" that opens a letter. */
export function isSalutation(word: Node, { language }: Lexicon): boolean {
  const form = plainForm(word);
  return language.dialogue.salutations.has(form) && nameWordsOf(language).endearments.has(form);
}

/**
 * What a reader calls a person who was introduced with an employer, an office or a home: "Ann Lee" for "Norvane's CEO
 * Ann Lee of Hull". A title stays, and so does an office before a surname: "Sir Tom Reed", "President Reed".
 */
export function personalName(words: Node[], lexicon: Lexicon): Node[] {
  const { offices } = lexicon.language.names;
  const { courtesyTitles, titles } = nameWordsOf(lexicon.language);
  const isOwn = (word?: Node) =>
    word !== undefined && lexicon.classOf(word) === "PROPN" && !offices.has(formOf(word)) && !titles.has(formOf(word));
  const isOffice = (word: Node) =>
    offices.has(formOf(word)) || (lexicon.classOf(word) === "NOUN" && !titles.has(formOf(word)));

  const owner = words.findLastIndex((word, at) => /^'s?$/.test(plainForm(word)) && words.slice(at).some(isOwn));
  const salutation = words.findLastIndex((word, at) => at < words.length - 1 && isSalutation(word, lexicon));
  let name = words.slice(Math.max(owner, salutation) + 1);
  const office = name.findLastIndex((word, at) => isOffice(word) && isOwn(name[at + 1]));
  if (office >= 0) {
    const form = formOf(name[office]);
    const stays = courtesyTitles.has(form) || (titles.has(form) && !isOwn(name[office + 2]));
    // "Vice President Reed" is no president, so an office stays only if it stands alone.
    const isQualified = office > 0 && !courtesyTitles.has(form);
    name = name.slice(stays && !isQualified ? office : office + 1);
  }
  // "Secretary of State Ann Lee" is left with its last words, and "Mary of Guise" with them all.
  const of = name.findIndex((word) => lexicon.classOf(word) === "ADP");
  if (of > 1 && isOwn(name[of - 1]) && isOwn(name[of - 2])) return name.slice(0, of);
  return of > 0 && offices.has(formOf(name[of - 1])) && name.length - of > 3 ? name.slice(-2) : name;
}
