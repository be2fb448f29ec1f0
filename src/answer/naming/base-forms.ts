import type { Node } from "../../core/node.js";
import type { Phrase, Piece } from "../../lang/phrase.js";
import { wordAt } from "../../lang/words.js";
import type { Lexicon } from "../../text/lexicon.js";
import type { Surface } from "../../text/surface.js";

/** How a phrase's words change when it stands alone. None if only a dictionary could undo its inflection. */
export function citationForms(phrase: Phrase, lexicon: Lexicon): Map<Node, string> | undefined {
  const { grammar } = lexicon.language;
  return grammar?.baseForms ? grammar.baseForms(phrase, lexicon) : new Map();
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
