/** What a grammar is given of a document. */
import type { Mention } from "../core/entity.js";
import type { Node } from "../core/node.js";
import type { Use } from "./pronouns.js";

/** What a document's words are. `Lexicon` finds it out, and says what each method means. */
export interface WordFacts {
  classOf(word: Node | undefined): string;
  isPossessive(word: Node): boolean | undefined;
  usesOf(word: Node): readonly Use[] | undefined;
  isInCapitals(word: Node): boolean;
  isCapitalised(word: Node): boolean;
  has(form: string): boolean;
  takesArticle(noun: Node): boolean;
}

/** A document's mentions, by their first and last words. */
export interface MentionIndex {
  startingAt(word: Node): Mention[];
  endingAt(word: Node | undefined): Mention[];
}

/** The words of a mention that can call its entity elsewhere: "Jo" of "fifteen-year-old Jo, who wrote". */
export interface Phrase {
  mention: Mention;
  kind: "name" | "description";
  words: Node[];
  head: Node;
  isCoordination: boolean;
  /** Whether it opens a longer mention with another head, as a genitive does. */
  isModifier: boolean;
}

/** A word of a phrase that is written out anew. */
export interface Piece {
  /** Empty for the second word of a fused token. */
  text: string;
  /** The space before it, if any. */
  gap: string;
  word?: Node;
}

/** On one line. */
export function spell(pieces: Piece[]): string {
  return pieces
    .map(({ gap, text }) => gap + text)
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}
