import type { Node } from "../../core/node.js";
import { splitParticle } from "../../lang/korean.js";
import { type Lexicon, wordAt } from "../../text/lexicon.js";
import type { Surface } from "../../text/surface.js";
import type { Phrase } from "./phrases.js";

const HUNGARIAN_CASES =
  /(?:n[ae]k|b[ae]n?|[brt][óő]l|r[ae]|h[oeö]z|n[áé]l|v[ae]l|(.)\1[ae]l|ért|ként|ig|[áé][tn]|[aeoö]t)$/;
/** Endings that no nominative has. The others may mark one case or another. */
const RUSSIAN_CASES = /[аеёиоуыэюя].*(?:[оеё]м|[оеё]й|ого|ему|ому|[ыи]м|[ая]ми|[ая]х|[ыи]х|[ую])$/i;

/**
 * How a phrase's words change when it stands alone: a genitive loses its -s, and a Korean word its particle.
 * None if it is inflected in a way that only a dictionary could undo.
 */
export function citationForms(
  { words, head, kind, isModifier }: Phrase,
  lexicon: Lexicon,
): Map<Node, string> | undefined {
  const last = words[words.length - 1];
  const forms = new Map<Node, string>();
  switch (lexicon.language) {
    case "ko":
      return forms.set(last, splitParticle(last.form)[0]);
    case "hu":
    case "ru": {
      const word = lexicon.language === "hu" ? last : head;
      if (word.feats.includes("Case=")) return word.feats.includes("Case=Nom") ? forms : undefined;
      if (lexicon.language === "hu") return HUNGARIAN_CASES.test(word.form) ? undefined : forms;
      const isNominative = /(?:[гдркт]ей|[ае]й|тем|тём|дим|сим)$/.test(word.form) && kind === "name";
      const isOblique = RUSSIAN_CASES.test(word.form) && !isNominative;
      return isOblique || lexicon.classOf(wordAt(words[0], -1)) === "ADP" ? undefined : forms;
    }
    case "de":
    case "nl":
    case "no": {
      if (words[0].form === "Herrn") forms.set(words[0], "Herr");
      if (/['’]s?$/.test(last.form) && kind === "name") return forms.set(last, last.form.replace(/['’]s?$/, ""));
      if (!last.form.endsWith("s")) return forms;
      if (lexicon.isPossessive(last) || (isModifier && kind === "name")) return forms.set(last, last.form.slice(0, -1));
      if (kind !== "name" || !["NOUN", "ADJ"].includes(lexicon.classOf(wordAt(last, 1)))) return forms;
      // "Annas Hund" is a genitive, and "dass Jonas Brot kauft" is not.
      return lexicon.has(last.form.slice(0, -1)) ? forms.set(last, last.form.slice(0, -1)) : undefined;
    }
    default:
      return forms;
  }
}

/** A word of a phrase that is written out anew. */
export interface Piece {
  /** Empty for the second word of a fused token. */
  text: string;
  /** The space before it, if any. */
  gap: string;
  word?: Node;
}

/** Words as the text spells them, without markup, but for those that `forms` changes. */
export function piecesOf(words: Node[], surface: Surface, forms?: ReadonlyMap<Node, string>): Piece[] {
  const isFused = (word: Node, other?: Node) => other && surface.ofNode(word)[0] === surface.ofNode(other)[0];
  return words.map((word, at) => {
    if (isFused(word, words[at - 1])) return { text: "", gap: "", word };
    const range = surface.ofNode(word);
    // The "dem" of "im" has no letters of its own, and must leave its preposition behind.
    const isCut = (at === 0 && isFused(word, wordAt(word, -1))) || (!words[at + 1] && isFused(word, wordAt(word, 1)));
    const gap = at > 0 ? surface.plain([surface.ofNode(words[at - 1])[1], range[0]]) : "";
    return { text: forms?.get(word) ?? (isCut ? word.form : surface.plain(range)), gap, word };
  });
}

/** On one line. */
export function spell(pieces: Piece[]): string {
  return pieces
    .map(({ gap, text }) => gap + text)
    .join("")
    .replace(/\s+/g, " ")
    .trim();
}
