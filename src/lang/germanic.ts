/** What German, Dutch and the Scandinavian languages share: a genitive in -s. */

import type { Node } from "../core/node.js";
import type { Site } from "./grammar.js";
import type { Phrase, WordFacts } from "./phrase.js";
import { wordAt } from "./words.js";

/** A bare name is one thing. A coordination is many. */
export function agreesInNumber({ uses, label: { kind, phrase } }: Site): boolean {
  if (phrase?.isCoordination) return uses.some(({ plural }) => plural);
  return kind === "description" || uses.some(({ plural }) => !plural);
}

export function withGenitive(name: string): string {
  return /(?:[sxzß]|ce)$/.test(name) ? `${name}'` : `${name}s`;
}

/** @param isGoverned Whether the word before the phrase may take a genitive. */
export function withoutGenitive(
  { words, kind, isModifier }: Phrase,
  lexicon: WordFacts,
  isGoverned = false,
): Map<Node, string> | undefined {
  const last = words[words.length - 1];
  const forms = new Map<Node, string>();
  if (/['’]s?$/.test(last.form) && kind === "name") return forms.set(last, last.form.replace(/['’]s?$/, ""));
  if (!last.form.endsWith("s")) return forms;
  if (lexicon.isPossessive(last) || (isModifier && kind === "name")) return forms.set(last, last.form.slice(0, -1));
  const mayOwn = isGoverned || ["NOUN", "ADJ"].includes(lexicon.classOf(wordAt(last, 1)));
  if (kind !== "name" || !mayOwn) return forms;
  // "Annas Hund" is a genitive, and "dass Jonas Brot kauft" is not.
  return lexicon.has(last.form.slice(0, -1)) ? forms.set(last, last.form.slice(0, -1)) : undefined;
}

export function differByGenitive(a: string, b: string): boolean {
  return a === `${b}s` || b === `${a}s`;
}
