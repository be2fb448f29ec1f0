/** What kind of thing an entity is. */
import type { Entity } from "../../core/entity.js";
import { isAnd, nameWordsOf } from "../../lang/names.js";
import type { Chain } from "../chains.js";
import type { Names } from "./entity-names.js";

/** Whether its type is that of a person or an animal, in any corpus's spelling. */
export function isBeing({ type = "" }: Entity): boolean {
  return /^(?:per(?:s|son)?|animal)$/i.test(type);
}

/** Whether it is several: "Meg and Jo", "the Marches", or "the girls" who are called "they". */
export function isGroup({ entity, name, label, pronouns: [usual = ""] }: Chain, { lexicon }: Names): boolean {
  const { language } = lexicon;
  const uses = language.pronouns.usesOf(usual) ?? [];
  const isPlural = uses.length > 0 && uses.every(({ plural }) => plural);
  const words = label.split(" ");
  const isList = words.slice(1, -1).some((word) => isAnd(word, language));
  if (name.kind !== "name" || !isBeing(entity)) return uses.length > 0 ? isPlural : isList;
  // One sign is too little: the Duke has an article, Holmes ends in "s", and a stray "we" may be anybody's only pronoun.
  const hasArticle = nameWordsOf(language).articles.has(words[0].toLowerCase());
  return isList || [isPlural, hasArticle, /[^su]s$/.test(label)].filter(Boolean).length > 1;
}
