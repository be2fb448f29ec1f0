import type { Mention } from "../core/entity.js";
import type { Node } from "../core/node.js";
import type { MentionIndex, Phrase, Piece, WordFacts } from "./phrase.js";
import type { Use } from "./pronouns.js";

/** What is to stand in a mention's place. A grammar may change its pieces. */
export interface Label {
  kind: "name" | "description";
  /** As they would stand in the middle of a sentence. */
  pieces: Piece[];
  /** Where they come from. A speaker's name may not be in the text. */
  phrase?: Phrase;
}

/** A mention that may be replaced: a pronoun, or a description. */
export interface Site {
  first: Node;
  last: Node;
  /** What its form can be. */
  uses: readonly Use[];
  label: Label;
  /** The type of its entity. */
  type?: string;
  /** Whether it is said to somebody: in a quotation, or in a text that addresses its reader politely. */
  hasListener(): boolean;
  lexicon: WordFacts;
  phrases: MentionIndex;
}

/** `text` takes the place of the words from `first` to `last`, which are the site's own unless they are given. */
export interface Change {
  text: string;
  first?: Node;
  last?: Node;
}

/** What a language needs around a name for the sentence to stay well formed. */
export interface Grammar {
  /** Nothing, if the sentence would be wrong or the rules cannot tell. */
  replace(site: Site): Change | undefined;
  /** The uses of a pronoun that could stand for a description. None, if a name cannot take its place. */
  usesOf(description: Phrase, lexicon: WordFacts): Use[];
  /**
   * How a phrase's words change when it stands alone: a genitive loses its -s, and a Korean word its particle.
   * None if it is inflected in a way that only a dictionary could undo.
   */
  baseForms?(phrase: Phrase, lexicon: WordFacts): Map<Node, string> | undefined;
  /** Whether what `replace` gave can open a noun phrase. Only a language whose object may look possessive needs it. */
  isGenitive?(text: string): boolean;
}

/** The uses of a noun phrase in a language without cases. */
export function nounUses(plural: boolean, roles: Use["role"][] = ["subject", "object"]): Use[] {
  return roles.map((role) => ({ person: 3, plural, role }));
}

/** Whether a form such as "her" is possessive here: by its tag, or else by whether it opens a longer mention. */
export function isPossessive({ first, uses, lexicon, phrases }: Site, otherwise: () => boolean): boolean {
  const possessive = uses.filter(({ role }) => role === "possessive").length;
  if (possessive === 0 || possessive === uses.length) return possessive > 0;
  const next = first.sentence.words[first.ord];
  if (!next || /^[.,;:!?…)]/.test(next.form)) return false;
  return (
    lexicon.isPossessive(first) ?? (phrases.startingAt(first).some(({ nodes }) => nodes.length > 1) || otherwise())
  );
}

/** The mentions of the site's own entity that end with a word. */
export function coreferentsAt(word: Node | undefined, { first, phrases }: Site): Mention[] {
  const own = phrases.startingAt(first).find(({ nodes }) => nodes.length === 1);
  return phrases.endingAt(word).filter(({ entity }) => entity === own?.entity);
}

/** The head's form, in lower case. */
export function headForm({ phrase, pieces }: Label): string {
  return (pieces.find(({ word }) => word === phrase?.head) ?? pieces[0]).text.toLowerCase();
}

export function isThirdPersonSubject({ uses: [{ person, role }] }: Site): boolean {
  return person === 3 && role === "subject";
}

/** Not known unless the input gives the word's case. */
export function isNominativeByTag({ feats }: Node): boolean | undefined {
  return feats.includes("Case=") ? feats.includes("Case=Nom") : undefined;
}
