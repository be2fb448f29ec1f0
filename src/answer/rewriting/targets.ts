import type { Mention } from "../../core/entity.js";
import type { Node } from "../../core/node.js";
import type { Grammar } from "../../lang/grammar.js";
import type { Use } from "../../lang/pronouns.js";
import { plainForm, wordAt } from "../../lang/words.js";
import type { Surface } from "../../text/surface.js";
import type { Chain } from "../chains.js";
import { citationForms } from "../naming/base-forms.js";
import type { Names } from "../naming/entity-names.js";

/** The words of a mention that would give way to a name. It has no uses if none may. */
export interface Target {
  words: Node[];
  uses: Use[];
}

const NONE: Target = { words: [], uses: [] };

export function pronounTarget(mention: Mention, persons: readonly number[], names: Names): Target {
  const { nodes, first } = mention;
  // The mention may be all of "he or she".
  const isAlone = nodes.length === 1 || /^(?:or|\/)$/.test(plainForm(nodes[1]));
  if (!isAlone || names.kindOf(mention) !== "pronoun") return NONE;
  return { words: [first], uses: names.lexicon.usesOf(first)?.filter(({ person }) => persons.includes(person)) ?? [] };
}

export function descriptionTarget(mention: Mention, { name }: Chain, names: Names, grammar?: Grammar): Target {
  const { lexicon } = names;
  const phrase = names.phraseOf(mention);
  if (!grammar || name.kind !== "name" || phrase?.kind !== "description" || phrase.isCoordination) return NONE;
  // What a description says beyond a word or two would be lost, and a name inside or beside it would be doubled.
  const isShort = phrase.words.length <= 3 && mention.nodes.length <= phrase.words.length + 1;
  const near = mention.sentence.words.slice(mention.first.ord - 1, mention.last.ord + 2);
  const isNamed = near.some((word) => lexicon.classOf(word) === "PROPN" && name.text.includes(word.form));
  if (!isShort || isNamed || !citationForms(phrase, lexicon)) return NONE;
  return { words: phrase.words, uses: grammar.usesOf(phrase, lexicon) };
}

/** The Portuguese "dele" has no letters of its own for "ele", and "lui-même" and "he-man" are single words. */
export function standsFree(words: Node[], surface: Surface): boolean {
  const [start, end] = surface.ofNodes(words);
  const [before, after] = [wordAt(words[0], -1), wordAt(words[words.length - 1], 1)];
  const isJoined = (word: Node, gap: number) => gap < 0 || (gap === 0 && /^-(?!-)/.test(word.form));
  if (before && isJoined(before, start - surface.ofNode(before)[1])) return false;
  return !after || !isJoined(after, surface.ofNode(after)[0] - end);
}
